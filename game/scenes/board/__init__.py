"""What every game builds its board from: a view, controls for each seat, and panels for solo play."""
