"""Where a party takes its seats and chooses its game."""
