"""The page on which people join a match, and take their seats."""
