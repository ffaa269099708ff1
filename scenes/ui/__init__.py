"""Widgets, focus, layout, text and colours."""
