"""Cards that ask the player something, over any scene."""
