"""Lexicade: word games in one arcade."""

__version__ = "0.2.0"
