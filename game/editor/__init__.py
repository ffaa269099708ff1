"""The level editor, without its screen. Each game's package has the `EditorTools` for its levels."""
