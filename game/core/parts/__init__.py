"""The parts that a `Game` gathers besides its rules, for each game to fill in."""
