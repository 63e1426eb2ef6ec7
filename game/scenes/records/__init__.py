"""Records: a player's medals, progress and blind spots, in pictures."""
