"""The loop, the scene stack, input, drawing and sound. It knows no game."""
