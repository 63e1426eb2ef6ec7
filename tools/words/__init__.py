"""Rebuilding the word list and the definitions from their sources, and measuring them."""
