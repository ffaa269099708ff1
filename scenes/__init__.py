"""Everything that is seen or heard. Nothing in here decides a rule."""
