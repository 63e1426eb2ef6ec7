"""The word journal: a collection of every word played."""
