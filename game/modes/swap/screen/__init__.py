"""How Letter Swap looks, and how it is played."""
