"""The coach's walk through a review, and another try at a turn."""
