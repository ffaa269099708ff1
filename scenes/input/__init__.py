"""Mouse, keys and pads become the same actions, each with its seat."""
