"""Text that has been through a word processor, a web page or a chat window."""

from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any, AnyStr, Literal, TypeVar, get_args, get_origin

import msgspec

from .errors import BadInput, bad_choice
from .i18n import lazy, tr

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

DEEPEST = 16
"""The most brackets that may be open at once. Real files need five."""
_TOO_DEEP = lazy("its brackets are nested too deeply; the limit is {limit}").fill(limit=DEEPEST)

_SPACES = [0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000]
_INVISIBLE = [0x00, 0x1A, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF]
_LINE_ENDS = [0x0B, 0x0C, 0x85, 0x2028, 0x2029]

PLAIN_SPACES = dict.fromkeys(_SPACES, " ") | dict.fromkeys(_INVISIBLE, "") | dict.fromkeys(_LINE_ENDS, "\n")
PLAIN_QUOTES = dict.fromkeys(map(ord, "“”„‟«»\u2033\uff02"), '"')
PLAIN_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")


def parse_forgivingly(text: str, parse: Callable[[str], T], tidy: Callable[[str], str], language: str) -> T:
    """Parse `text` as it is, or else tidied, so that a valid file is never changed. Raises BadInput."""

    def parse_or_tidy(text: str) -> T:
        try:
            return parse(text)
        except ValueError:
            return parse(tidy(text.translate(PLAIN_SPACES)))

    return parse_strictly(text, parse_or_tidy, language)


def parse_strictly(source: AnyStr, parse: Callable[[AnyStr], T], language: str) -> T:
    """Raises BadInput if `source` is not valid, or is nested too deeply."""
    try:
        parsed = parse(source)
    except ValueError as error:
        raise BadInput(tr("it is not valid {language}: {reason}", language=language, reason=error)) from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    layer: list[Any] = [parsed] if isinstance(parsed, list | dict) else []
    for _ in range(DEEPEST):
        values = (outer.values() if isinstance(outer, dict) else outer for outer in layer)
        layer = [inner for inner in chain.from_iterable(values) if isinstance(inner, list | dict)]
    if layer:
        raise BadInput(_TOO_DEEP)
    return parsed


def converted(table: Mapping[str, object], kind: type[S]) -> S:
    """A parsed table as a struct. A key's choice of words is read in any case. Raises BadInput."""
    values = dict(table)
    for field in msgspec.structs.fields(kind):
        if get_origin(field.type) is Literal and isinstance(word := values.get(field.name), str):
            values[field.name] = word.strip().lower()
            if values[field.name] not in get_args(field.type):
                raise bad_choice(tr("unknown {key}", key=field.name), word, get_args(field.type))
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise BadInput(validation_message(error)) from None


def validation_message(error: msgspec.ValidationError) -> str:
    return str(error).replace("`$.", "`")
