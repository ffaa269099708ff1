"""Parsed JSON: keeping the good part of a table, and joining the changes of two copies of the game."""

from collections.abc import Callable, Collection
from typing import Any

Table = dict[str, Any]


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


def merged(base: Any, ours: Any, theirs: Any, whole: Collection[str]) -> Any:
    """`theirs` with the changes that lead from `base` to `ours`.

    A list is taken as a set, and a tuple place by place. The values of a table that has one of the keys
    `whole` belong together.
    """
    if ours == base:
        return theirs
    match base, ours, theirs:
        case _, dict(), dict() if ours.keys() & whole:
            return theirs | ours
        case dict(), dict(), dict():
            kept = {key: value for key, value in theirs.items() if key in ours or key not in base}
            changed = [key for key in ours if key not in base or ours[key] != base[key]]
            return kept | {key: merged(base.get(key), ours[key], theirs.get(key), whole) for key in changed}
        case list(), list(), list():
            kept_items = [item for item in theirs if item in ours or item not in base]
            return kept_items + [item for item in ours if item not in base and item not in theirs]
        case tuple(), tuple(), list():
            return [merged(*place, whole) for place in zip(base, ours, theirs, strict=True)]
    return ours
