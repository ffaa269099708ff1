"""Sound effects, synthesised while the game runs."""
