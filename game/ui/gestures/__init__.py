"""The two gestures that serve every game: tracing and carrying."""
