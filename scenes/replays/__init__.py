"""Past matches: their list, the viewer, and the review."""
