"""Training: the words that a player missed, planted in their next boards."""
