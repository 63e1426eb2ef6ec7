"""The screen on which the seats play together."""
