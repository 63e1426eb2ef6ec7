"""The window, the canvas, and the painters behind it."""
