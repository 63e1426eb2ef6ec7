"""The on-line word check: the only code that uses the network."""
