"""The field. A square is a number, and a mask is an integer with a bit for each square in a set.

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
_STRAIGHT_FIRST = OFFSETS[::2] + OFFSETS[1::2]
BACKWARDS: Final = ((3, 4, 5), (7, 0, 1))
"""The directions that lead towards each team's own end."""

BallPath = tuple[tuple[int, ...], int, int | None]


def square_at(x: int, y: int) -> int:
    """The square so many columns east and rows north of a1."""
    return (y + 1) * _STRIDE + x + 1


def coordinates(square: int) -> tuple[int, int]:
    y, x = divmod(square, _STRIDE)
    return x - 1, y - 1


NAMES: Final = {square_at(x, y): f"{chr(ord('a') + x)}{y + 1}" for y in range(ROWS) for x in range(COLUMNS)}
SQUARES: Final = {name: square for square, name in NAMES.items()}
_BOARD = sum(1 << square for square in NAMES)


def distance(first: int, second: int) -> int:
    """The steps between two squares on an empty field."""
    return max(abs(first % _STRIDE - second % _STRIDE), abs(first // _STRIDE - second // _STRIDE))


def mask_of(squares: Iterable[int]) -> int:
    return sum([1 << square for square in squares if square])


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def around(squares: int) -> int:
    """A mask with every square beside its own added."""
    squares |= squares << 1 | squares >> 1
    return squares | squares << _STRIDE | squares >> _STRIDE


def nearest(squares: int, x: float, y: float) -> int:
    """The square of a mask nearest a spot in a straight line; then the northmost, then the westmost."""
    beside = around(1 << square_at(round(x), round(y))) & squares
    spots = ((coordinates(square), square) for square in squares_in(beside or squares))
    return min(((east - x) ** 2 + (north - y) ** 2, -north, square) for (east, north), square in spots)[2]


def steps_between(sources: int, targets: int, free: int, most: int) -> int | None:
    """The fewest steps over `free` squares that take one of `sources` onto one of `targets`, up to `most`."""
    for steps in range(most + 1):
        if sources & targets:
            return steps
        sources |= around(sources) & free
    return None


def shortest_paths(start: int, free: int, most: int) -> dict[int, tuple[int, ...]]:
    """A shortest path to each square within `most` steps, as the squares stepped on. Straight steps first."""
    found: dict[int, tuple[int, ...]] = {start: ()}
    queue = [start]
    for square in queue:
        if len(found[square]) < most:
            for offset in _STRAIGHT_FIRST:
                if (onward := square + offset) not in found and free >> onward & 1:
                    found[onward] = (*found[square], onward)
                    queue.append(onward)
    del found[start]
    return found


def rings(start: int, free: int, most: int) -> list[int]:
    """Masks of the squares that are one step from `start` over `free` squares, two steps, and so on."""
    found, ring = [], 1 << start
    for _ in range(most):
        found.append(ring := around(ring) & free)
        free ^= ring
    return found


def path_towards(start: int, target: int, free: int, most: int) -> tuple[int, ...]:
    """The first of `shortest_paths` that ends nearest to `target`. Empty if none gets nearer."""
    reach = rings(start, free, most)
    reached, near = sum(reach), 1 << target
    while not near & (reached | 1 << start):
        near = around(near) & _BOARD
    if near >> start & 1:
        return ()
    length = next(index for index, ring in enumerate(reach) if ring & near)
    on_the_way = [reach[length] & near]
    for ring in reversed(reach[:length]):
        on_the_way.append(ring & around(on_the_way[-1]))
    path = [start]
    for squares in reversed(on_the_way):
        path.append(next(path[-1] + step for step in _STRAIGHT_FIRST if squares >> path[-1] + step & 1))
    return tuple(path[1:])


class Field:
    """What never changes during a match: `goal` squares between posts that stand `inset` rows in."""

    def __init__(self, goal: int, inset: int, lofted: bool = False, up_to: bool = False) -> None:
        self.lofted = lofted
        """Whether a straight shot on an 8 flies over animals."""
        self.up_to = up_to
        """Whether the ball may use less than the roll."""
        self.rows = range(inset, ROWS - inset)
        west, east = (COLUMNS - goal) // 2 - 1, (COLUMNS + goal) // 2
        lines = (self.rows[-1], self.rows[0])
        self.posts = frozenset(square_at(x, y) for x in (west, east) for y in lines)
        self.goal_mouths = tuple(tuple(square_at(x, y) for x in range(west + 1, east)) for y in lines)
        """The squares between the posts of the goal that each team attacks."""
        self.squares = frozenset(square_at(x, y) for y in self.rows for x in range(COLUMNS)) - self.posts
        self.mask = mask_of(self.squares)
        self._paths: dict[tuple[int, int], BallPath] = {}

    def kick_off(self, team: int) -> tuple[int, int]:
        return square_at(7, 15 + team), square_at(8, 15 + team)

    def ball_path(self, square: int, direction: int) -> BallPath:
        """Where a ball goes on an empty field, for up to eight squares.

        That is its squares, how many of them come before any rebound, and who scores if it then leaves.
        """
        key = square, direction
        return self._paths.get(key) or self._paths.setdefault(key, self._fly(*key))

    def lofted_shots(self, square: int, team: int) -> list[int]:
        """The directions in which a team's kick on an 8 flies over animals: those that score, straight."""
        lines = ((way, *self.ball_path(square, way)) for way in BACKWARDS[1 - team] if self.lofted)
        return [way for way, path, straight, scorer in lines if scorer == team and straight == len(path) < 8]

    def _fly(self, square: int, direction: int) -> BallPath:
        path: list[int] = []
        straight = 8
        while len(path) < 8:
            if square + OFFSETS[direction] in self.posts:
                direction, straight = direction ^ 4, min(straight, len(path))
            if square + OFFSETS[direction] not in self.squares:
                break
            path.append(square := square + OFFSETS[direction])
        in_mouth = (team for team in (0, 1) if square in self.goal_mouths[team])
        scorer = next((team for team in in_mouth if direction in BACKWARDS[1 - team]), None)
        return tuple(path), min(straight, len(path)), scorer


field_of = lru_cache(maxsize=8)(Field)
