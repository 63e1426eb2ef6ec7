"""One folder for each kind of game: its rules, its bot and its screens."""
