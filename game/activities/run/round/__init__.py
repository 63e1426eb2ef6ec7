"""Playing one round of a run."""
