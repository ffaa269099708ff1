"""The Animal Soccer board."""
