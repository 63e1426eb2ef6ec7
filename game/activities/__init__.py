"""The ways to play that take in every game. None of them names one."""
