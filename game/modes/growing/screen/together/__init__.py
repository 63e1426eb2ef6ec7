"""The plot that several seats share."""
