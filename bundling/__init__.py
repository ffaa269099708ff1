"""Builds the bundles, which run without Python. See docs/install.md."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
TITLE = "Paper Arcade"
PROGRAM = "paper-arcade"
SUMMARY = "Pencil-and-paper games for the screen"


def edition_name(master: bool) -> str:
    return f"{PROGRAM}-master" if master else PROGRAM
