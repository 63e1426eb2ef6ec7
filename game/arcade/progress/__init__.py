"""The figures behind the Records screen."""
