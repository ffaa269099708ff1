"""A match of any game, and who sits at it."""
