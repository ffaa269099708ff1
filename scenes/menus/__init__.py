"""The title screen, and the way from it to a match."""
