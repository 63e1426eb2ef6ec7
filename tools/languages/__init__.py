"""Builds a language's folder from its module here. docs/languages.md has the steps."""
