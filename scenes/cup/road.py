"""The road that winds up a cup's page, and the places on it. All is in layout units."""

from pygame import Vector2

from game.match.cups import MOST_ROUNDS

_START = (84, 560), (104, 538)
_STOPS = (
    (168, 524), (366, 526), (562, 522), (540, 356), (344, 362), (152, 354), (196, 190), (420, 194),
)  # fmt: skip
_BENDS = (
    ((268, 532),),
    ((462, 534),),
    ((666, 524), (708, 478), (706, 394), (654, 354)),
    ((440, 366),),
    ((248, 360),),
    ((92, 326), (80, 254), (116, 202)),
    ((310, 202),),
    ((540, 200), (596, 164), (648, 170), (678, 216), (712, 236)),
)
"""The points that the road passes after each stop."""
_TROPHY = (770, 238)
_TO_MASTER = ((806, 392), (784, 422), (772, 460), (778, 524))
_STEP = 6


def _smooth(points: list[Vector2]) -> list[list[Vector2]]:
    """A Catmull-Rom curve through the points, as a line for each gap between two."""
    padded = [points[0], *points, points[-1]]
    lines = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        count = max(1, round(b.distance_to(c) / _STEP))
        terms = 2 * b, c - a, 2 * a - 5 * b + 4 * c - d, 3 * (b - c) + d - a
        parts = (step / count for step in range(count))
        lines.append([sum((term * t**n for n, term in enumerate(terms)), Vector2()) / 2 for t in parts])
    return lines


class Road:
    """`points` lie evenly along it. `stops` has the index of each round's, and then the trophy's."""

    def __init__(self, rounds: int) -> None:
        corners, stops = [Vector2(point) for point in _START], []
        for stop, bends in zip(_STOPS, _BENDS, strict=True):
            stops.append(len(corners))
            corners += map(Vector2, (stop, *bends))
        lines = _smooth([*corners, Vector2(_TROPHY)])
        self.points = [point for line in lines for point in line]
        used = [round(number * (MOST_ROUNDS - 1) / max(1, rounds - 1)) for number in range(rounds)]
        self.stops = [sum(map(len, lines[: stops[index]])) for index in used] + [len(self.points) - 1]
        self.to_master = [point for line in _smooth([*map(Vector2, _TO_MASTER)]) for point in line]

    def place(self, index: int) -> Vector2:
        """Of the round with this index. The one after the last is Master's."""
        return self.points[self.stops[index]] if index < len(self.stops) - 1 else self.to_master[-1]

    def before(self, index: int, distance: float) -> int:
        """The index of the last point that is so far short of a stop."""
        at = self.stops[index]
        while at and self.points[at].distance_to(self.points[self.stops[index]]) < distance:
            at -= 1
        return at


def dashed(points: list[Vector2]) -> list[tuple[Vector2, Vector2]]:
    return list(zip(points[::4], points[2::4], strict=False))
