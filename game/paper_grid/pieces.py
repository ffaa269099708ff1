"""The kinds of piece. Directions are numbered 0 north, 1 east, 2 south, 3 west."""

from typing import Final, NamedTuple


class Kind(NamedTuple):
    cost: int
    directions: tuple[int, ...]


KINDS: Final = {
    "north": Kind(1, (0,)),
    "east": Kind(1, (1,)),
    "south": Kind(1, (2,)),
    "west": Kind(1, (3,)),
    "double-ns": Kind(2, (0, 2)),
    "double-ew": Kind(2, (1, 3)),
    "quad": Kind(4, (0, 1, 2, 3)),
    "scrambler-ns": Kind(4, (0, 2)),
    "scrambler-ew": Kind(4, (1, 3)),
    "bomb": Kind(2, ()),
    "plant": Kind(0, ()),
}
"""What can be built."""

FLAG: Final = Kind(0, (1, 3))
POINTERS: Final = tuple(KINDS)[:7]
"""The kinds whose rays are plain. Each costs one for every direction that it points in."""

SCRAMBLERS: Final = ("scrambler-ns", "scrambler-ew")
MOVE_KINDS: Final = (*KINDS, "ignite", "sacrifice")

Move = tuple[str, int]
"""One of MOVE_KINDS, and a square."""


def family(kind: str) -> str:
    """A kind without its direction, such as "single" or "scrambler"."""
    return "single" if kind in POINTERS[:4] else kind.partition("-")[0]
