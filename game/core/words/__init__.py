"""Letters and words: as typed, as shown, along a board, and as patterns."""
