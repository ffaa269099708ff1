"""What Animal Soccer looks like: the field, the animals and their animation."""
