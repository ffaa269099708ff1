"""Versioned JSON files."""

from typing import TypeVar

import msgspec

from game.core.errors import BadInput, quoted
from game.core.i18n import tr
from game.core.parsing import PLAIN_QUOTES, parse_forgivingly, parse_strictly, validation_message

T = TypeVar("T")


def decode(data: bytes, kind: type[T], newest_version: int) -> T:
    """A file that only the program writes. Raises BadInput."""
    return _convert(parse_strictly(data, msgspec.json.decode, "JSON"), kind, newest_version)


def decode_forgivingly(text: str, kind: type[T], newest_version: int) -> T:
    """Text that a person may have edited or pasted. Raises BadInput."""
    return _convert(parse_forgivingly(text, msgspec.json.decode, _tidy, "JSON"), kind, newest_version)


def _convert(table: object, kind: type[T], newest_version: int) -> T:
    if not isinstance(table, dict) or type(version := table.get("version")) is not int or version < 1:
        raise BadInput(tr('it is not one of our files, whose "version" is a whole number such as 1'))
    if version > newest_version:
        raise BadInput(
            tr(
                "it is from a newer version of Paper Arcade (format {version}); update to open it",
                version=quoted(version),
            )
        )
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise BadInput(tr("it is damaged: {reason}", reason=validation_message(error))) from None


def _tidy(text: str) -> str:
    """Without any words round the braces, and with straight quotes."""
    text = text[max(0, text.find("{")) : text.rfind("}") + 1 or None]
    curly_quotes = sum(text.count(chr(char)) for char in PLAIN_QUOTES)
    return text if text.count('"') > curly_quotes else text.translate(PLAIN_QUOTES)
