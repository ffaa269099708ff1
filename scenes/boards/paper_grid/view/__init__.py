"""The map on the screen, whole or zoomed in."""
