"""How the cube games look, and how they are played."""
