"""Lexicade: word games in one arcade."""

__version__ = "0.1.0"
