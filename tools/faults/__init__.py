"""Make each file operation fail in turn, or kill the process there, and check that no word is lost."""
