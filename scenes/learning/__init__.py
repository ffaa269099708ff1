"""Lessons and puzzles on the real board."""
