"""Every text that a player can see. docs/languages.md says how they are translated."""

import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_python

from game.core.grammar import FORMS
from game.registry import GAMES

ROOT = Path(__file__).resolve().parents[2]

KEYWORDS = {
    "tr": (1,),
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
    "lazy": (1,),
    "lazy_n": (1, 2),
    "lazy_c": ((1, "c"), 2),
    "noun": (1,),
}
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


def _messages(function: str, arguments: Any) -> Iterator[tuple[str | None, Any]]:
    """What a call marks, each after its context. An argument that is no literal is None."""
    first, second, *_ = (*arguments, None) if isinstance(arguments, tuple) else (arguments, None)
    if function in ("trc", "lazy_c"):
        if first and second:
            yield first, second
    elif first:
        yield None, (first, second) if function in ("trn", "lazy_n") else first
        if function == "noun":
            yield FORMS, first


def extract() -> Catalog:
    catalog = Catalog(project="Paper Arcade")
    catalog.add(",", context="thousands separator")
    catalog.add(".", context="decimal mark")
    for path in sorted([*ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")], key=Path.as_posix):
        place, source = [(path.relative_to(ROOT).as_posix(), 1)], BytesIO(path.read_bytes())
        calls: Iterator[Any] = extract_python(source, KEYWORDS, ["Translators:"], {})  # Babel mistypes these
        for _, function, arguments, notes in calls:
            for context, message in _messages(function, arguments):
                catalog.add(message, locations=place, auto_comments=notes, context=context)
    for path in sorted(
        [*ROOT.glob("levels/**/*.toml"), *ROOT.glob("assets/themes/*/theme.toml")], key=Path.as_posix
    ):
        for context, text in _texts_in(path):
            if text:
                catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 1)], context=context)
    for game in GAMES.values():
        for level in (game.editor_tools.blank, *game.generated_levels.values()):
            for text in filter(None, (level.name, level.about)):
                catalog.add(text, context="level")
    return catalog
