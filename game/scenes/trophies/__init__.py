"""The trophy page."""
