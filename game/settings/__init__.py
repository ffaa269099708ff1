"""What the player has chosen: preferences, themes and the set-up of a match."""
