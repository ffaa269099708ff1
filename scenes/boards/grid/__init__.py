"""The Paper Grid board."""
