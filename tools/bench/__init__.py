"""The benchmark of speed and size."""
