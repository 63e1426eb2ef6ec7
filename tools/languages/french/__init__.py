"""What builds the French data, apart from the builder that every language shares."""
