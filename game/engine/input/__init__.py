"""SDL's events, turned into actions that say which device they came from."""
