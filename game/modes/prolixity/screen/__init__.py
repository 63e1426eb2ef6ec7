"""How Prolixity looks, and how it is played."""
