"""A level as TOML, read forgivingly and written for people to read."""

import re
import tomllib
from typing import Any

from ..core.errors import BadInput
from ..core.i18n import tr
from ..core.level import Level
from ..core.parsing import DEEPEST, PLAIN_DASHES, PLAIN_QUOTES, our_keys, parse_forgivingly
from .files import KB, check_size

SIZE_LIMIT = 64 * KB

_KEY = re.compile(r"[ \t]*+[\w-]++(?: [\w-]++)?[ \t]*+=[ \t]*")
_FIRST_KEY = re.compile(r"[ \t]*+(?:[\w-]++[ \t]*+=|\w++ \w++ *+= *+(?:-?\d++|true|false)\s*+$)")
_HEAD = ("game", "name", "about", "order")

# A string need not be closed here, so that no text is scanned twice.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?+|'[^'\n]*+'?+)"""
_LONG_STRING = r'"{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5}' + r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
_TOKEN = rf"(?s)#[^\n]*|{_LONG_STRING}|{_KEY_PART}(?P<deep>(?:[ \t]*+\.[ \t]*+{_KEY_PART}){{{DEEPEST}}})?"


def parse_level(text: str, limit: int = SIZE_LIMIT) -> dict[str, Any]:
    """The table in a level's text, with the keys that say what it is as we spell them. Raises BadInput."""
    check_size(len(text), limit)
    return our_keys(parse_forgivingly(text, _parse, _tidy, "TOML"), ("game", "name", "kind"))


def _parse(text: str) -> dict[str, Any]:
    """tomllib's time and memory grow with the square of the parts of a dotted key or of a table's name."""
    may_be_deep = any(line.count(".") >= DEEPEST for line in text.split("\n"))
    for token in re.finditer(_TOKEN, text) if may_be_deep else ():  # the pattern is slow to compile
        if token["deep"]:
            facts = {"line": text.count("\n", 0, token.start()) + 1, "limit": DEEPEST}
            raise BadInput(tr("the key on line {line} has more than the limit of {limit} parts", **facts))
    return tomllib.loads(text)


def _tidy(text: str) -> str:
    """With a title above the keys blanked, and the keys, quotes and dashes that TOML wants."""
    lines = text.split("\n")
    first = next((number for number, line in enumerate(lines) if _FIRST_KEY.match(line)), 0)
    return "\n" * first + "\n".join(_tidy_line(line) for line in lines[first:] if not line.startswith("```"))


def _tidy_line(line: str) -> str:
    key = _KEY.match(line)
    head, value = (re.sub(r"\b \b", "_", key[0]), line[key.end() :]) if key else ("", line)
    if re.fullmatch(r'"[^"]*"\s*(#.*)?', value):
        return head + value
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
    written = {key: value for key, value in table.items() if key in always or value != defaults.get(key)}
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
