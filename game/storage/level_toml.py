"""A level as TOML, read forgivingly and written for people to read."""

import json
import re
import tomllib
from typing import Any

from game.core.level import Level
from game.core.parsing import PLAIN_DASHES, PLAIN_QUOTES, parse_forgivingly
from game.storage.files import KB, check_size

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
        return head + _value(words[1]) if words[1].strip("'’\u2018") else head + "'''"
    value = value.translate(PLAIN_QUOTES)
    return head + (value if value.startswith('"') else value.translate(PLAIN_DASHES))


def write_level(level: Level) -> str:
    """The level's file. It leaves out most keys that have their default value."""
    table, defaults = level.table(), type(level.expanded())(game="", name="").table()
    comments, always = level.expanded().comments, ("game", "name", *level.always_written)
    keys = [key for key in table if key in always or table[key] != defaults[key]]
    groups = [
        [f"{key} = {_value(table[key])}" for key in keys if key in _HEAD],
        [f"{key} = {_value(table[key])}" for key in keys if key not in _HEAD and key not in comments],
        *([f"# {comments[key]}", f"{key} = {_block(table[key])}"] for key in keys if key in comments),
    ]
    return "\n\n".join("\n".join(group) for group in groups if group) + "\n"


def _value(value: object) -> str:
    """JSON and TOML spell strings, numbers, truths and lists alike."""
    return json.dumps(value, ensure_ascii=False)


def _block(value: str | tuple[object, ...]) -> str:
    if isinstance(value, str):
        return '"""\n' + "\n".join(value.strip().splitlines()) + '\n"""'
    return "[\n" + "".join(f"    {_value(item)},\n" for item in value) + "]"
