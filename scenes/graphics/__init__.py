"""The window, the theme, text, and pictures drawn by code."""
