"""How a person chooses a move: the cursor, the ring and the toolbar."""
