"""The Paper Soccer board."""
