"""Writing JSON, and reading versioned JSON files."""

import json
from collections import Counter
from pathlib import Path
from typing import TypeVar

import msgspec

from ..core.errors import BadInput, quoted
from ..core.i18n import lazy, tr
from ..core.parsing import (
    PLAIN_QUOTES,
    parse_forgivingly,
    parse_strictly,
    respelt,
    spelt_for,
    validation_message,
)
from .files import read_bytes, to_text

T = TypeVar("T")
_TOO_NEW = lazy("it is from a newer version of Paper Arcade (format {version}); update to open it")


def encode(value: object) -> bytes:
    """Indented, for a file that a person may read."""
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def json_line(value: object) -> str:
    """On one line, as commands print it."""
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def decode(data: bytes, kind: type[T], newest_version: int) -> T:
    """A file that only the program writes. Raises BadInput."""
    return convert(parse_strictly(data, msgspec.json.decode, "JSON"), kind, newest_version)


def parse_text(text: str) -> object:
    """Text that a person may have edited or pasted. Raises BadInput."""
    return parse_forgivingly(text, parse_whole, _tidy, "JSON")


def parse_whole(text: str) -> object:
    """Raises ValueError, also for a key that is given twice, of which a parser would drop the first."""
    parsed = msgspec.json.decode(text)
    json.loads(text, object_pairs_hook=_refuse_repeats)
    return parsed


def _refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    if len(dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadInput(tr("the key {key} is given twice", key=quoted(key)))


def parse_file(path: Path, limit: int) -> object:
    """A file that the program wrote, and that a person may have saved again. Raises BadInput."""
    data = read_bytes(path, limit)
    try:
        return parse_strictly(data, msgspec.json.decode, "JSON")
    except BadInput:
        return parse_text(to_text(data))


def convert(table: object, kind: type[T], newest_version: int) -> T:
    """Parsed JSON as `kind`. Raises BadInput."""
    version = respelt(table, ["version"]).get("version") if isinstance(table, dict) else None
    if type(version) is not int or version < 1:
        raise BadInput(tr('it is not one of our files, whose "version" is a whole number such as 1'))
    if version > newest_version:
        raise BadInput(_TOO_NEW.fill(version=quoted(version)))
    try:
        return msgspec.convert(spelt_for(table, kind), kind)
    except msgspec.ValidationError as error:
        raise BadInput(tr("it is damaged: {reason}", reason=validation_message(error))) from None


def _tidy(text: str) -> str:
    """Without any words round the braces, and with straight quotes."""
    text = text[max(0, text.find("{")) : text.rfind("}") + 1 or None]
    curly_quotes = sum(text.count(chr(char)) for char in PLAIN_QUOTES)
    return text if text.count('"') > curly_quotes else text.translate(PLAIN_QUOTES)
