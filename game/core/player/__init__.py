"""What belongs to a player: a name, preferences, and the cards in training."""
