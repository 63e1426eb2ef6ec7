"""What follows a round: who won, the standings of a cup, its podium, and the wins so far."""
