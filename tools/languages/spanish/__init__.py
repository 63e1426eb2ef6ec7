"""Readers for the sources of the Spanish words."""
