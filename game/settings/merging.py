"""Parsed JSON: keeping the good part of a table, and joining the changes of two copies of the game."""

from collections.abc import Callable, Mapping
from typing import Any

Table = dict[str, Any]
Rules = Mapping[str, Callable[[Table, Table, Table], Table]]
"""How to join the base, our table and theirs, by the tables' paths. In a path, `*` stands for any one key."""


def salvaged(table: Table, valid: Callable[[Table], bool]) -> tuple[Table, list[str]]:
    """As much of `table` as is valid, and the dotted keys of what is not."""
    kept, bad = {}, []
    for key, value in table.items():

        def fits(part: object, key: str = key) -> bool:
            return valid({key: part})

        if fits(value):
            kept[key] = value
        elif isinstance(value, dict) and fits({}):
            kept[key], inner = salvaged(value, fits)
            bad += [f"{key}.{name}" for name in inner]
        else:
            bad.append(key)
            if isinstance(value, list) and fits([]):
                kept[key] = [item for item in value if fits([item])]
    return kept, bad


def whole(_base: Table, ours: Table, theirs: Table) -> Table:
    """The rule for a table whose values belong together."""
    return theirs | ours


def merged(base: Any, ours: Any, theirs: Any, rules: Rules, path: tuple[str, ...] = ()) -> Any:
    """`theirs` with the changes that lead from `base` to `ours`.

    A list is taken as a set, and a tuple place by place.
    """
    if ours == base:
        return theirs
    if base is None and isinstance(ours, dict | list):  # both may have added it
        base = type(ours)()
    match base, ours, theirs:
        case dict(), dict(), dict():
            for pattern, rule in rules.items():
                if _matches(path, pattern):
                    return rule(base, ours, theirs)
            kept = {key: value for key, value in theirs.items() if key in ours or key not in base}
            for key, value in ours.items():
                if value != base.get(key):
                    kept[key] = merged(base.get(key), value, theirs.get(key), rules, (*path, key))
            return kept
        case list(), list(), list():
            kept_items = [item for item in theirs if item in ours or item not in base]
            return kept_items + [item for item in ours if item not in base and item not in theirs]
        case tuple(), tuple(), list():
            return [merged(old, our, their, {}) for old, our, their in zip(base, ours, theirs, strict=True)]
    return ours


def _matches(path: tuple[str, ...], pattern: str) -> bool:
    parts = pattern.split("/")[1:]
    return len(parts) == len(path) and all(part in ("*", key) for part, key in zip(parts, path, strict=True))
