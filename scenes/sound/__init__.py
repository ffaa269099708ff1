"""Plays a theme's sound files, which `assets/studio` makes."""
