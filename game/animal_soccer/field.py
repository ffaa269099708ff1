"""The field. A square is a number, and a crowd of squares an integer with a bit for each.

Rows follow each other from the south, inside a border of unused squares so that nothing wraps round.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

COLUMNS, ROWS = 16, 32
_STRIDE = COLUMNS + 2

OFF: Final = 0
"""Where an animal or the ball is while it is not on the field."""

COMPASS: Final = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
OFFSETS: Final = (_STRIDE, _STRIDE + 1, 1, 1 - _STRIDE, -_STRIDE, -_STRIDE - 1, -1, _STRIDE - 1)
BACKWARDS: Final = ((3, 4, 5), (7, 0, 1))
"""The directions that lead towards each team's own end."""

Way = tuple[tuple[int, ...], int, int | None]


def square_at(x: int, y: int) -> int:
    """The square so many columns east and rows north of a1."""
    return (y + 1) * _STRIDE + x + 1


def position(square: int) -> tuple[int, int]:
    y, x = divmod(square, _STRIDE)
    return x - 1, y - 1


NAMES: Final = {square_at(x, y): f"{chr(ord('a') + x)}{y + 1}" for y in range(ROWS) for x in range(COLUMNS)}
SQUARES: Final = {name: square for square, name in NAMES.items()}


def apart(first: int, second: int) -> int:
    """The steps between two squares on an empty field."""
    return max(abs(first % _STRIDE - second % _STRIDE), abs(first // _STRIDE - second // _STRIDE))


def crowd(squares: Iterable[int]) -> int:
    return sum([1 << square for square in squares if square])


def members(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def around(squares: int) -> int:
    """A crowd and every square beside it."""
    squares |= squares << 1 | squares >> 1
    return squares | squares << _STRIDE | squares >> _STRIDE


def nearest(squares: int, x: float, y: float) -> int:
    """The member of a crowd nearest a spot in a straight line; then the northmost, then the westmost."""
    beside = around(1 << square_at(round(x), round(y))) & squares
    spots = ((position(square), square) for square in members(beside or squares))
    return min(((east - x) ** 2 + (north - y) ** 2, -north, square) for (east, north), square in spots)[2]


def steps_between(sources: int, targets: int, free: int, most: int) -> int | None:
    """The fewest steps over `free` squares that take one of `sources` onto one of `targets`, up to `most`."""
    for steps in range(most + 1):
        if sources & targets:
            return steps
        sources |= around(sources) & free
    return None


def routes(start: int, free: int, most: int) -> dict[int, tuple[int, ...]]:
    """A shortest way to each square within `most` steps, as the squares stepped on. It keeps straight."""
    found: dict[int, tuple[int, ...]] = {start: ()}
    queue = [start]
    for square in queue:
        if len(found[square]) < most:
            for offset in OFFSETS[::2] + OFFSETS[1::2]:
                if (onward := square + offset) not in found and free >> onward & 1:
                    found[onward] = (*found[square], onward)
                    queue.append(onward)
    del found[start]
    return found


class Field:
    """What never changes during a match: `goal` squares between posts that stand `inset` rows in."""

    def __init__(self, goal: int, inset: int) -> None:
        self.rows = range(inset, ROWS - inset)
        west, east = (COLUMNS - goal) // 2 - 1, (COLUMNS + goal) // 2
        lines = (self.rows[-1], self.rows[0])
        self.posts = frozenset(square_at(x, y) for x in (west, east) for y in lines)
        self.mouths = tuple(tuple(square_at(x, y) for x in range(west + 1, east)) for y in lines)
        """The squares between the posts of the goal that each team attacks."""
        self.squares = frozenset(square_at(x, y) for y in self.rows for x in range(COLUMNS)) - self.posts
        self.open = crowd(self.squares)
        self._ways: dict[tuple[int, int], Way] = {}

    def kick_off(self, team: int) -> tuple[int, int]:
        return square_at(7, 15 + team), square_at(8, 15 + team)

    def flight(self, square: int, way: int) -> Way:
        """Where a ball goes on an empty field, for up to eight squares.

        That is its squares, how many of them come before any rebound, and who scores if it then leaves.
        """
        return self._ways.get((square, way)) or self._ways.setdefault((square, way), self._fly(square, way))

    def _fly(self, square: int, way: int) -> Way:
        path: list[int] = []
        straight = 8
        while len(path) < 8:
            if square + OFFSETS[way] in self.posts:
                way, straight = way ^ 4, min(straight, len(path))
            if square + OFFSETS[way] not in self.squares:
                break
            path.append(square := square + OFFSETS[way])
        scorer = next(
            (team for team in (0, 1) if square in self.mouths[team] and way in BACKWARDS[1 - team]), None
        )
        return tuple(path), min(straight, len(path)), scorer


@lru_cache(maxsize=8)
def field_of(goal: int, inset: int) -> Field:
    return Field(goal, inset)
