"""The board at which several seats share one rack."""
