"""Which copy of the program this is."""

import sys

VERSION = "1.0.0"
"""The only place that holds it: the wheel, the bundles and the About page read it here."""


def is_bundled() -> bool:
    """Whether the program carries its own Python, so that its player has neither `python` nor `pip`."""
    return getattr(sys, "frozen", False)
