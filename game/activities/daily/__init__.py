"""The daily five: one deal of each game for each date, the same for everyone."""
