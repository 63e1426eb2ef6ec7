"""The words in training, and how they are chosen."""
