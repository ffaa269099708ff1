"""Widgets, the focus, the legend and notices."""
