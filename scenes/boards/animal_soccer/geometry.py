"""Where a field lies on the screen."""

from pygame import Rect, Vector2
from pygame.typing import Point

from game.animal_soccer.field import COLUMNS, OFF, ROWS, Field, coordinates, square_at
from game.animal_soccer.flights import Flight
from scenes.boards.animal_soccer.spots import route


class Geometry:
    """The field and its margin (`bounds`), as large as they fit in `area`. North is up, or to the right."""

    def __init__(self, field: Field, area: Rect, scale: float) -> None:
        self.field = field
        self.scale = scale
        across, along = COLUMNS + 1.7, len(field.rows) + 2.2
        upright = min(area.width / across, area.height / along)
        sideways = min(area.width / along, area.height / across)
        self.sideways = sideways > upright
        self.cell = max(2, int(max(upright, sideways)))
        self.origin = Vector2(area.center)
        size = Vector2((along, across) if self.sideways else (across, along)) * self.cell
        self.bounds = Rect((0, 0), size).move_to(center=area.center)

    def along(self, east: float, north: float) -> Vector2:
        """So many squares east and north, in pixels."""
        return Vector2((north, east) if self.sideways else (east, -north)) * self.cell

    def place(self, x: float, y: float) -> Vector2:
        """The middle of the square in a column and row."""
        return self.origin + self.along(x - (COLUMNS - 1) / 2, y - (ROWS - 1) / 2)

    def at(self, square: int) -> Vector2:
        return self.place(*coordinates(square))

    def rect(self, square: int) -> Rect:
        return Rect(self.at(square) - Vector2(self.cell / 2), (self.cell, self.cell))

    def forwards(self, team: int) -> Vector2:
        """One square towards the goal that `team` attacks."""
        return self.along(0, -1 if team else 1)

    def square_at(self, pixel: Point) -> int:
        """The square under a pixel, or OFF."""
        right, down = (Vector2(pixel) - self.place(0, 0)) / self.cell
        x, y = (round(down), round(right)) if self.sideways else (round(right), round(-down))
        return square_at(x, y) if 0 <= x < COLUMNS and y in self.field.rows else OFF

    def trace(self, flight: Flight) -> list[Vector2]:
        return [self.place(*corner) for corner in route(self.field, flight)]
