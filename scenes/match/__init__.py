"""The screens of a match, for any game."""
