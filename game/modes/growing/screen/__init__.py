"""How Growing Words looks, and how it is played."""
