"""The prize counter, where the player is between rounds."""
