"""What the pointer and the cursor can point at."""
