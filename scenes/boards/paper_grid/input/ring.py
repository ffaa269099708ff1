"""The ring of moves that opens on a square: what it offers, where each item lies, and which is aimed at."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2
from pygame.typing import Point

from game.paper_grid.pieces import KINDS
from scenes.boards.paper_grid.geometry import Geometry

BEARINGS = {
    "north": 0,
    "bomb": 45,
    "east": 90,
    "double-ns": 150,
    "double-ew": 120,
    "south": 180,
    "scrambler-ns": 210,
    "scrambler-ew": 240,
    "west": 270,
    "plant": 330,
    "quad": 300,
    "ignite": 45,
    "sacrifice": 135,
}
"""In degrees clockwise from up. Whatever harms a piece lies off the row and the column that it acts along.

Of two that share a diagonal, a stick or the arrows give the earlier first.
"""

WIDTH_OF_BAND = 1.22
"""In diameters of an item."""

_ITEM, _RADIUS = 48, 98
_SLACK = 45
"""How many degrees a direction may be off its item."""
_SHORTEST_DRAG = 22
_TRACK_STEP = 3
_GROWTHS = (1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.4, 3)


class Layout(NamedTuple):
    """In pixels. `size` is an item's diameter."""

    centre: Vector2
    cell: int
    size: int
    places: Mapping[str, Vector2]
    track: list[Vector2]
    """The line on which the places lie."""


class Ring:
    """`items` says of each kind of move whether it is legal. `suggested` is aimed at until another is."""

    def __init__(self, square: int, items: Mapping[str, bool], suggested: str | None) -> None:
        self.square = square
        self.items = items
        self.suggested = self.aimed = suggested
        self._diagonal: str | None = None
        """The item that a diagonal last gave."""

    @property
    def lone(self) -> str | None:
        """The only legal move, if there is no other."""
        legal = [kind for kind, is_legal in self.items.items() if is_legal]
        return legal[0] if len(legal) == 1 else None

    @property
    def shown(self) -> str | None:
        """The move to preview."""
        return self.aimed or self.lone

    def steer(self, direction: int, rolled: bool) -> bool:
        """Aim one of eight ways, and say whether an item lies there. A diagonal again gives its other one.

        A stick that has `rolled` round its rim gets the item that it comes to first.
        """
        if not (near := self._nearest(45 * direction)):
            return False
        if rolled and self.aimed:
            bearing = BEARINGS[self.aimed]
            self.aimed = min(near, key=lambda kind: _angle_between(BEARINGS[kind], bearing))
        else:
            self.aimed = near[-1] if self._diagonal == near[0] else near[0]
        if direction % 2:
            self._diagonal = self.aimed
        return True

    def turn(self, step: int) -> None:
        """Aim at the next legal item clockwise, or with -1 the one before."""
        start = BEARINGS[self.aimed] if self.aimed else -step
        legal = (kind for kind, is_legal in self.items.items() if is_legal)
        self.aimed = min(legal, key=lambda kind: ((BEARINGS[kind] - start) * step - 1) % 360)

    def layout(self, geometry: Geometry, page: Rect) -> Layout:
        """Items keep their places whichever others are offered."""
        kinds = tuple(KINDS if self.items.keys() & KINDS else self.items)
        return _lay_out(kinds, tuple(geometry.rect(self.square)), tuple(page), geometry.scale)

    def item_at(self, position: Point, layout: Layout) -> str | None:
        kind = min(self.items, key=lambda kind: layout.places[kind].distance_to(position))
        return kind if layout.places[kind].distance_to(position) <= layout.size * 0.6 else None

    def dragged_to(self, position: Point, layout: Layout) -> str | None:
        """The item under the pointer, or else the one that lies that way. A sacrifice must be hit."""
        if kind := self.item_at(position, layout):
            return kind
        near = self._nearest((Vector2(position) - layout.centre).as_polar()[1] + 90)
        return near[0] if near and near[0] != "sacrifice" else None

    def _nearest(self, bearing: float) -> list[str]:
        angles = {kind: _angle_between(BEARINGS[kind], bearing) for kind in BEARINGS if kind in self.items}
        return [kind for kind, angle in angles.items() if angle == min(angles.values()) <= _SLACK]


def item_size(scale: float) -> int:
    return round(_ITEM * scale)


def is_drag(start: Point, end: Point, square: Rect, scale: float) -> bool:
    """Whether the pointer has left the square, and by more than a click may slip."""
    return not square.collidepoint(end) and Vector2(start).distance_to(end) >= _SHORTEST_DRAG * scale


def _angle_between(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


@lru_cache(4)
def _lay_out(kinds: tuple[str, ...], square: tuple[int, ...], page: tuple[int, ...], scale: float) -> Layout:
    """The ring clears the square's neighbours. At the page's edge it is flattened, and grows to make room."""
    centre, cell, size = Vector2(Rect(square).center), square[2], item_size(scale)
    room = Rect(page).inflate(-size * WIDTH_OF_BAND, -size * WIDTH_OF_BAND)
    kinds = tuple(sorted(kinds, key=BEARINGS.__getitem__))
    for growth in _GROWTHS:
        track = _track(centre, max(_RADIUS * scale, cell * 1.5 + size / 4) * growth, room, (cell + size) / 2)
        places, apart = _spread([BEARINGS[kind] for kind in kinds], track, size)
        if apart:
            break
    return Layout(centre, cell, size, dict(zip(kinds, places, strict=True)), list(track.values()))


def _track(centre: Vector2, radius: float, room: Rect, clearance: float) -> dict[int, Vector2]:
    """By bearing, the points of a circle pressed into `room`, without those that come near its centre."""
    track = {}
    for bearing in range(0, 360, _TRACK_STEP):
        x, y = centre + Vector2(0, -radius).rotate(bearing)
        point = Vector2(min(max(x, room.left), room.right), min(max(y, room.top), room.bottom))
        if point.distance_to(centre) >= clearance:
            track[bearing] = point
    return track


def _spread(bearings: list[int], track: dict[int, Vector2], spacing: int) -> tuple[list[Vector2], bool]:
    """Beads on a track, which push their neighbours away; and whether they all came `spacing` apart."""
    ways, points, count = list(track), list(track.values()), len(track)
    stops = [min(range(count), key=lambda stop: abs(ways[stop] - bearing)) for bearing in bearings]
    for _ in range(count):
        pairs = enumerate(pairwise([*stops, stops[0] + count] if stops[1:] else ()))
        crowded = [
            number
            for number, (stop, following) in pairs
            if following <= stop or points[stop % count].distance_to(points[following % count]) < spacing
        ]
        if not crowded:
            break
        for number in crowded:
            stops[number] -= 1
            stops[(number + 1) % len(stops)] += 1
    return [points[stop % count] for stop in stops], not crowded
