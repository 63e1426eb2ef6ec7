"""The theme, tiles, widgets and gestures. They know no game."""
