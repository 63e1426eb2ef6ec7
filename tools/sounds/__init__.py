"""The music and the effects: how they are made, and how they are checked."""
