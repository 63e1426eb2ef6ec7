"""Dealing a game, and the match and seats at which it is played."""
