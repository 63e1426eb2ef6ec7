"""Bots and rivals play many deals, to show that the games are balanced as the manual says."""
