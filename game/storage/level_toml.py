"""A level as TOML, read forgivingly and written for people to read."""

import re
import tomllib
from typing import Any

from ..core.level import Level
from ..core.parsing import PLAIN_DASHES, PLAIN_QUOTES, parse_forgivingly
from .files import KB, check_size

SIZE_LIMIT = 64 * KB

_KEY = re.compile(r"[ \t]*[\w-]+[ \t]*=[ \t]*")
_HEAD = ("game", "name", "about", "order")


def parse_level(text: str) -> dict[str, Any]:
    """The table in a level's text. Raises BadInput."""
    check_size(len(text), SIZE_LIMIT)
    return parse_forgivingly(text, tomllib.loads, _tidy, "TOML")


def _tidy(text: str) -> str:
    """With a title above the keys blanked, and the quotes and dashes that TOML wants."""
    lines = text.split("\n")
    first = next((number for number, line in enumerate(lines) if _KEY.match(line)), 0)
    return "\n" * first + "\n".join(_tidy_line(line) for line in lines[first:] if not line.startswith("```"))


def _tidy_line(line: str) -> str:
    key = _KEY.match(line)
    head, value = (key[0], line[key.end() :]) if key else ("", line)
    if re.fullmatch(r'"[^"]*"\s*(#.*)?', value):
        return line
    if words := re.fullmatch(r"[\u2018\u201a'](.*)[\u2019\u2018']\s*(#.*)?", value):
        return head + _toml_string(words[1]) if words[1].strip("'’\u2018") else head + "'''"
    value = value.translate(PLAIN_QUOTES)
    return head + (value if value.startswith('"') else value.translate(PLAIN_DASHES))


def _toml_string(text: str) -> str:
    import tomlkit  # late, since start-up does not need it

    return tomlkit.string(text).as_string()


def write_level(level: Level) -> str:
    """The level's file. It leaves out most keys that have their default value."""
    import tomlkit  # late, since start-up does not need it

    table, defaults = level.table(), type(level.expanded())(game="", name="").table()
    comments, always = level.expanded().comments, ("game", "name", *level.always_written)
    written = {key: value for key, value in table.items() if key in always or value != defaults[key]}
    document = tomlkit.document()
    document.update({key: written.pop(key) for key in _HEAD if key in written})
    if rules := {key: written.pop(key) for key in list(written) if key not in comments}:
        document.add(tomlkit.nl()).update(rules)
    for key, value in written.items():
        document.add(tomlkit.nl()).add(tomlkit.comment(comments[key]))
        if isinstance(value, str):  # a map; escaping would double the line break that TOML drops
            rows = "\n".join(value.strip().splitlines())
            document[key] = tomlkit.string(f"\n{rows}\n", multiline=True, escape=False)
        else:
            document[key] = tomlkit.item(list(value)).multiline(True)
    return document.as_string()
