"""Asking who is playing, and adding, renaming, merging and removing players."""
