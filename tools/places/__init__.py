"""The source of assets/sprites/places: one module for each place."""
