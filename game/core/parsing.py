"""Text that a person typed, or that has been through a word processor, a web page or a chat window."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, lru_cache
from itertools import chain, islice
from typing import Any, AnyStr, TypeVar

import msgspec
from msgspec import inspect

from .errors import BadInput, bad_choice, errors_in, quoted
from .i18n import lazy, tr

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

DEEPEST = 16
"""The most brackets that may be open at once. Real files need five."""
_TOO_DEEP = lazy("its brackets are nested too deeply; the limit is {limit}").fill(limit=DEEPEST)

_NEAR = 0.8
"""How alike a key must be to ours to be a slip: `move` and `moves`, not `name` and `game`."""
_MOST_COMPARED = 200
_NESTING = (
    inspect.StructType,
    inspect.DictType,
    inspect.CollectionType,
    inspect.UnionType,
    inspect.LiteralType,
)
_type_info = cache(inspect.type_info)

_SPACES = [0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000]
_INVISIBLE = [0x00, 0x1A, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF]
_LINE_ENDS = [0x0B, 0x0C, 0x85, 0x2028, 0x2029]

PLAIN_SPACES = dict.fromkeys(_SPACES, " ") | dict.fromkeys(_INVISIBLE, "") | dict.fromkeys(_LINE_ENDS, "\n")
PLAIN_QUOTES = dict.fromkeys(map(ord, "“”„‟«»\u2033\uff02"), '"')
PLAIN_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_NO_SEPARATORS = dict.fromkeys([*PLAIN_SPACES, *PLAIN_DASHES, *b" \t_-"])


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


def respelt(table: Mapping[str, T], ours: Collection[str]) -> dict[str, T]:
    """`table` with each key as `ours` has it, if only case, spaces, hyphens or underscores differ.

    Other keys stay as they are. Raises BadInput if one of ours is spelt in two ways.
    """
    if not table.keys() - ours:
        return dict(table)
    spellings = {_letters(key): key for key in ours}
    typed: dict[str, str] = {}
    for key in table:
        if (first := typed.setdefault(spellings.get(_letters(key), key), key)) != key:
            facts = {"first": quoted(first), "second": quoted(key)}
            raise BadInput(tr("{first} and {second} are the same key; keep one of them", **facts))
    return {key: table[spelling] for key, spelling in typed.items()}


def our_keys(table: Mapping[str, T], ours: Collection[str]) -> dict[str, T]:
    """As `respelt`, where unknown keys are ignored: it also refuses a near miss of a key that is missing."""
    table = respelt(table, ours)
    if (missing := [key for key in ours if key not in table]) and table.keys() - ours:
        from difflib import get_close_matches  # late, since start-up does not need it

        others = {_letters(key): key for key in islice(table, _MOST_COMPARED) if key not in ours}
        for key in missing:
            if near := get_close_matches(_letters(key), others, 1, _NEAR):
                facts = {"key": quoted(others[near[0]]), "ours": quoted(key)}
                raise BadInput(tr("unknown key {key}; did you mean {ours}?", **facts))
    return table


def only_our_keys(table: Mapping[str, T], ours: Collection[str], problem: str = "") -> dict[str, T]:
    """As `respelt`, where every unknown key is refused. `problem` is like "unknown option"."""
    table = respelt(table, ours)
    for key in table:
        if key not in ours:
            raise bad_choice(problem or tr("unknown key"), key, ours)
    return table


@lru_cache(maxsize=256)
def _letters(key: str) -> str:
    return key.translate(_NO_SEPARATORS).casefold()


def spelt_for(parsed: object, kind: type) -> Any:
    """`parsed` with the keys of every struct in `kind`, and its choices of words, as we spell them.

    Raises BadInput as `our_keys` does, or as `only_our_keys` where a struct forbids unknown fields.
    """
    return _spelt(parsed, _type_info(kind), "")


def _spelt(value: object, kind: inspect.Type, key: str) -> object:
    match value, kind:
        case dict(table), inspect.StructType(fields=fields, forbid_unknown_fields=strict, tag_field=tag):
            kinds = {field.encode_name: field.type for field in fields}
            kinds |= {tag: inspect.AnyType()} if tag else {}
            with errors_in(key):
                table = (only_our_keys if strict else our_keys)(table, kinds)
                nested = (key for key in kinds if key in table and isinstance(kinds[key], _NESTING))
                return table | {key: _spelt(table[key], kinds[key], key) for key in nested}
        case dict(table), inspect.DictType(value_type=inspect.StructType() as inner):
            return {name: _spelt(item, inner, name) for name, item in table.items()}
        case list(items), inspect.CollectionType(item_type=inspect.StructType() as inner):
            return [_spelt(item, inner, f"{key}[{index}]") for index, item in enumerate(items)]
        case dict(), inspect.UnionType(types=(inner, inspect.NoneType())):
            return _spelt(value, inner, key)
        case str(word), inspect.LiteralType(values=words):
            if word.strip().lower() not in words:
                raise bad_choice(tr("unknown {key}", key=key), word, map(str, words))
            return word.strip().lower()
    return value


def converted(table: Mapping[str, object], kind: type[S]) -> S:
    """A parsed table as a struct, by way of `spelt_for`. Raises BadInput."""
    try:
        return msgspec.convert(spelt_for(dict(table), kind), kind)
    except msgspec.ValidationError as error:
        raise BadInput(validation_message(error)) from None


def validation_message(error: msgspec.ValidationError) -> str:
    return str(error).replace("`$.", "`")
