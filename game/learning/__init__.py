"""Lessons and puzzles. docs/learning.md describes their files."""
