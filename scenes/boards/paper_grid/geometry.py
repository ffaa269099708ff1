"""Where a map lies on the screen."""

from copy import copy

from pygame import Rect, Vector2
from pygame.typing import Point

from game.paper_grid.terrain import Terrain

DIRECTIONS = (Vector2(0, -1), Vector2(1, 0), Vector2(0, 1), Vector2(-1, 0))
"""North, east, south and west on the screen."""


class Geometry:
    """The map fitted into `area`, in squares of whole pixels. `captions` leaves room for coordinates."""

    def __init__(self, terrain: Terrain, area: Rect, scale: float, captions: bool) -> None:
        self.terrain = terrain
        self.area = area
        self.scale = scale
        margin = round(20 * scale) if captions else 0
        room = Rect(area.left + margin, area.top, area.width - margin, area.height - margin)
        self.cell = max(2, int(min(room.width / terrain.width, room.height / terrain.height, 84 * scale)))
        self.bounds = Rect(0, 0, self.cell * terrain.width, self.cell * terrain.height)
        self.bounds.center = room.center

    def placed(self, bounds: Rect, area: Rect) -> "Geometry":
        """The same map filling `bounds`, of which only the part in `area` is seen."""
        other = copy(self)
        other.bounds, other.area, other.cell = bounds, area, bounds.width // self.terrain.width
        return other

    def rect(self, square: int) -> Rect:
        (x, y), cell = self.terrain.position(square), self.cell
        return Rect(self.bounds.left + x * cell, self.bounds.bottom - (y + 1) * cell, cell, cell)

    def at(self, square: int) -> Vector2:
        return Vector2(self.rect(square).center)

    def square_at(self, position: Point) -> int:
        """The square under a pixel, or 0."""
        x = int((position[0] - self.bounds.left) // self.cell)
        y = self.terrain.height - 1 - int((position[1] - self.bounds.top) // self.cell)
        inside = 0 <= x < self.terrain.width and 0 <= y < self.terrain.height
        return self.terrain.square(x, y) if inside and self.area.collidepoint(position) else 0

    def nudged(self, square: int, nudge: tuple[int, int]) -> int:
        """The next square in a direction on the screen, kept within the map's rectangle."""
        x, y = self.terrain.position(square)
        x = min(max(x + nudge[0], 0), self.terrain.width - 1)
        y = min(max(y - nudge[1], 0), self.terrain.height - 1)
        return self.terrain.square(x, y)
