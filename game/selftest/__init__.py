"""`lexicade selftest`: bots play each game, and every screen is visited."""
