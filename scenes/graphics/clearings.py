"""Where something can lie over a board without hiding the play."""

from collections.abc import Sequence

from pygame import Rect, Vector2
from pygame.typing import Point


def clearing(size: Point, window: Rect, pieces: Sequence[Rect], wish: Point, steps: int = 8) -> Rect:
    """The place nearest `wish`, of those that hide fewest `pieces`. The last piece matters most."""
    parts, wish = [step / steps for step in range(steps + 1)], Vector2(wish)
    room = Vector2(window.size) - size
    places = [Rect((window.left + room.x * x, window.top + room.y * y), size) for x in parts for y in parts]

    def cost(place: Rect) -> tuple[int, int, float]:
        hidden = len(place.collidelistall(pieces[-1:])), len(place.collidelistall(pieces))
        return *hidden, wish.distance_to(place.center)

    return min(places, key=cost)
