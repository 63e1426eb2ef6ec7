"""Up to four people and rivals, on one machine."""
