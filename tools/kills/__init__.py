"""Killing the game at random instants. Each module is one way to play, with a `play` and a `check`."""
