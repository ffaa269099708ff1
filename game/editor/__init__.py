"""The level editor, without its screen. Each game's package has the `Workshop` for its levels."""
