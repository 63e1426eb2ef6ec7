"""The screens that host a match of one seat."""
