"""The lobby, and a match against another machine."""
