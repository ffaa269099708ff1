"""Every text that a player can see. `python -m assets.locale` prints them as a .pot file, for translators."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from game.registry import GAMES

ROOT = Path(__file__).resolve().parents[2]

KEYWORDS = {"tr": (1,), "lazy": (1,), "trn": (1, 2), "lazy_n": (1, 2), "trc": ((1, "c"), 2)}
"""The functions of game/core/i18n.py, and which of their arguments are text."""


def _texts_in(path: Path) -> Iterator[tuple[str, str]]:
    """The texts of a theme, a lesson, a puzzle, a cup or a level, each after its context."""
    table = tomllib.loads(path.read_text("utf-8"))
    if path.name == "theme.toml":
        yield from (("theme", table.get(key, "")) for key in ("name", "tagline"))
    elif table.get("kind") == "cup":
        yield "cup", table["name"]
        yield from (("cup", one.get(key, "")) for one in table["rounds"] for key in ("name", "idea", "rule"))
    elif table.get("kind") == "run":
        yield "lesson", table["credit"]
        for stage in table["stages"]:
            yield from (("lesson", stage[key]) for key in ("say", "wrong"))
            yield from (("lesson", puzzle["name"]) for puzzle in stage["puzzles"])
    elif "steps" in table and "kind" in table:
        yield "lesson", table["name"]
        yield from (("level", table.get("level", {}).get(key, "")) for key in ("name", "about"))
        for step in table["steps"]:
            yield from (("lesson", step.get(key, "")) for key in ("say", "wrong", "done"))
            yield from (("lesson", answer) for answer in step.get("answers", {}).values())
    else:
        yield from (("level", table.get(key, "")) for key in ("name", "about"))


def extract() -> Catalog:
    catalog = Catalog(project="Paper Arcade")
    for package in ("game", "scenes"):
        for file, line, message, _, context in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            catalog.add(message, locations=[(f"{package}/{file}", line)], context=context)
    for path in sorted([*ROOT.glob("levels/**/*.toml"), *ROOT.glob("assets/themes/*/theme.toml")]):
        for context, text in _texts_in(path):
            if text:
                catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 1)], context=context)
    for game in GAMES.values():
        for level in (game.editor_tools.blank, *game.generated_levels.values()):
            for text in filter(None, (level.name, level.about)):
                catalog.add(text, context="level")
    return catalog
