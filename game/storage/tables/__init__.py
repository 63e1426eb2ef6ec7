"""The queries for each kind of thing in the database."""
