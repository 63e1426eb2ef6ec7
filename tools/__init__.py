"""Scripts for people who work on Lexicade. None of them ships in the executable."""
