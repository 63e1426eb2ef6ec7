"""The database file: its format, its backups, and its recovery."""
