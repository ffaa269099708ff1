"""The ground that a pitch covers: a rectangle, plus its goals, less its cut corners and holes.

Outlines may run diagonally, so ground is counted in quarters of a square, the triangles between
its diagonals. A quarter is named by a point inside it, in coordinates multiplied by four.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from msgspec import Struct

from ..core.errors import BadInput
from ..core.i18n import lazy, tr
from .directions import Coord, heading

Polyline = tuple[Coord, ...]
Wall = tuple[tuple[float, float], tuple[float, float]]

QUARTERS = ((2, 1), (3, 2), (2, 3), (1, 2))
_CORNERS = ((0, 0), (4, 0), (4, 4), (0, 4), (0, 0))
_OFF_PITCH = lazy("{key} must stay on the pitch: x from {west} to {east}, y from {south} to {north}")
_OFF_GRID = lazy("{key}: {start} to {end} must follow a row, a column or a diagonal")


class Shape(Struct, frozen=True):
    """A pitch as its level describes it. `goal_shifts` are those of the north and south goals."""

    width: int
    height: int
    goal: int
    goal_shifts: tuple[int, int]
    corners: int
    holes: tuple[Polyline, ...]
    lines: tuple[Polyline, ...]

    def posts(self, attacker: int) -> tuple[Coord, Coord]:
        """The west and east posts of the goal that `attacker` attacks."""
        middle, line = self.goal_shifts[attacker], self.height // 2 * (-1 if attacker else 1)
        return (middle - self.goal // 2, line), (middle + self.goal // 2, line)

    def cuts(self) -> list[Polyline]:
        """The polygons that are taken out of the rectangle."""
        cuts = list(self.holes)
        if self.corners:
            for east, north in product((-1, 1), repeat=2):
                x, y = east * self.width // 2, north * self.height // 2
                cuts.append(((x, y), (x - east * self.corners, y), (x, y - north * self.corners)))
        return cuts

    def ground(self) -> set[Coord]:
        """Every quarter that the ball may cross."""
        east, north = self.width // 2, self.height // 2
        ground = set(_quarters(range(-east, east), range(-north, north)))
        ground.difference_update(enclosed(self.cuts(), -east))
        for attacker in (0, 1):
            (west_post, line), (east_post, _) = self.posts(attacker)
            ground.update(_quarters(range(west_post, east_post), [line - attacker]))
        return ground

    def goal_fits(self, attacker: int, ground: set[Coord]) -> bool:
        (west_post, line), (east_post, _) = self.posts(attacker)
        row = 4 * line + (1 if attacker else -1)
        return all((4 * x + 2, row) in ground for x in range(west_post, east_post))

    def check(self) -> None:
        """Raises BadInput unless the parts can be drawn."""
        east, north = self.width // 2, self.height // 2
        if self.goal > self.width:
            facts = {"width": self.width, "goal": self.goal}
            raise BadInput(tr("goal must be at most the width, {width}, not {goal}", **facts))
        if abs(self.goal_shifts[0]) + self.goal // 2 > east:
            raise BadInput(tr("the north goal must fit on its end line; narrow it or widen the pitch"))
        if abs(self.goal_shifts[1]) + self.goal // 2 > east:
            raise BadInput(tr("the south goal must fit on its end line; narrow it or widen the pitch"))
        if self.corners not in range((most := min(east, north)) + 1):
            raise BadInput(tr("corners must be from 0 to {most} on a pitch of this size", most=most))
        for hole in self.holes:
            if len(hole) < 3:
                raise BadInput(tr("each of the holes needs at least 3 points"))
            _check_polyline("holes", hole + hole[:1], east, north)
        for line in self.lines:
            if len(line) < 2:
                raise BadInput(tr("each of the lines needs at least 2 points"))
            _check_polyline("lines", line, east, north)


def _check_polyline(key: str, spots: Polyline, east: int, north: int) -> None:
    """`key` is the one in the level's file."""
    if any(abs(x) > east or abs(y) > north for x, y in spots):
        raise BadInput(str(_OFF_PITCH.fill(key=key, west=-east, east=east, south=-north, north=north)))
    for start, end in pairwise(spots):
        if start != end and heading(start, end) is None:
            raise BadInput(str(_OFF_GRID.fill(key=key, start=list(start), end=list(end))))


def _quarters(columns: Sequence[int], rows: Sequence[int]) -> Iterator[Coord]:
    return ((4 * x + dx, 4 * y + dy) for x in columns for y in rows for dx, dy in QUARTERS)


def enclosed(polygons: Sequence[Polyline], west: int) -> Iterator[Coord]:
    """The points inside any of the polygons, in the coordinates of quarters. None lies beyond `west`."""
    rows: Counter[int] = Counter()
    for polygon in polygons:
        inside: Counter[int] = Counter()
        for (x0, y0), (x1, y1) in pairwise(polygon + polygon[:1]):
            for y in range(4 * min(y0, y1), 4 * max(y0, y1)):  # each side flips all that lies west of it
                inside[y] ^= (1 << 4 * (x0 - west) + (y - 4 * y0) * (x1 - x0) // (y1 - y0)) - 1
        for y, bits in inside.items():
            rows[y] |= bits
    return ((4 * west + x, y) for y, bits in rows.items() for x in range(bits.bit_length()) if bits >> x & 1)


def walls(ground: set[Coord]) -> list[Wall]:
    """The outline of the ground, as straight runs."""
    sides: set[tuple[Coord, Coord]] = set()
    for x, y in ground:
        left, bottom, quarter = x - x % 4, y - y % 4, QUARTERS.index((x % 4, y % 4))
        first, second = ((left + dx, bottom + dy) for dx, dy in _CORNERS[quarter : quarter + 2])
        middle = (left + 2, bottom + 2)
        for start, end in ((first, second), (second, middle), (middle, first)):
            if (end, start) in sides:
                sides.remove((end, start))
            else:
                sides.add((start, end))
    runs = []
    for (x0, y0), (x1, y1) in sorted(sides):
        dx, dy = x1 - x0, y1 - y0
        if ((x0 - dx, y0 - dy), (x0, y0)) not in sides:
            while ((x1, y1), (x1 + dx, y1 + dy)) in sides:
                x1, y1 = x1 + dx, y1 + dy
            runs.append(((x0 / 4, y0 / 4), (x1 / 4, y1 / 4)))
    return runs
