"""Where something can lie over the field without hiding the play."""

from collections.abc import Sequence

from pygame import Rect, Vector2
from pygame.typing import Point

_STEPS = 8


def clearing(size: Point, window: Rect, pieces: Sequence[Rect], wish: Point) -> Rect:
    """The place nearest `wish`, of those that hide fewest `pieces`. The last piece matters most."""
    parts, wish = [step / _STEPS for step in range(_STEPS + 1)], Vector2(wish)
    room = Vector2(window.size) - size
    places = [Rect((window.left + room.x * x, window.top + room.y * y), size) for x in parts for y in parts]

    def cost(place: Rect) -> tuple[int, int, float]:
        hidden = len(place.collidelistall(pieces[-1:])), len(place.collidelistall(pieces))
        return *hidden, wish.distance_to(place.center)

    return min(places, key=cost)
