"""What one player sends another: challenge codes and ghosts."""
