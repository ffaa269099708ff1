"""The ring of moves that opens on a square: what it offers, where each item lies, and which is aimed at."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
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


class Layout(NamedTuple):
    """In pixels. `size` is an item's diameter."""

    centre: Vector2
    cell: int
    size: int
    places: Mapping[str, Vector2]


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


def is_drag(start: Point, end: Point, square: Rect, scale: float) -> bool:
    """Whether the pointer has left the square, and by more than a click may slip."""
    return not square.collidepoint(end) and Vector2(start).distance_to(end) >= _SHORTEST_DRAG * scale


def _angle_between(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


@lru_cache(4)
def _lay_out(kinds: tuple[str, ...], square: tuple[int, ...], page: tuple[int, ...], scale: float) -> Layout:
    """The ring clears the square's neighbours, and is flattened where it meets the edge of the page."""
    centre, cell, size = Vector2(Rect(square).center), square[2], round(_ITEM * scale)
    radius = round(max(_RADIUS * scale, cell * 1.5 + size / 4))
    places = {kind: centre + Vector2(0, -radius).rotate(BEARINGS[kind]) for kind in kinds}
    room = Rect(page).inflate(-size * WIDTH_OF_BAND, -size * WIDTH_OF_BAND)
    if not all(map(room.collidepoint, places.values())):
        _squeeze(list(places.values()), room, centre, (cell + size) / 2 + 2, size + 2)
    return Layout(centre, cell, size, places)


def _squeeze(places: list[Vector2], room: Rect, centre: Vector2, clearance: float, spacing: float) -> None:
    """Move places into `room`, while they push each other apart and keep clear of `centre`."""
    for place in places:
        place += (place - centre).rotate(90) / 200  # or one that is pushed straight at the centre would stay
    for _ in range(60):
        for one, other in combinations(places, 2):
            push = _push(one - other, spacing) * 0.8  # more than half each, to settle sooner
            one += push
            other -= push
        for place in places:
            place += _push(place - centre, clearance)
            place.update(min(max(place.x, room.left), room.right), min(max(place.y, room.top), room.bottom))


def _push(gap: Vector2, least: float) -> Vector2:
    """What must be added to a gap to make it that long."""
    length = gap.length()
    return gap * (least / length - 1) if 0 < length < least else Vector2()
