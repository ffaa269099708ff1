"""Where a field lies on the screen."""

from copy import copy

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.animal_soccer.field import COLUMNS, OFF, ROWS, Field, coordinates, square_at
from game.animal_soccer.flights import Flight
from scenes.boards.animal_soccer.spots import route

_MARGIN = 1.5
"""How many squares beyond the field a camera may look."""


class Geometry:
    """At first the whole `board` lies in `area`, as large as it fits. North is up, or to the right.

    A camera then moves it, so a pixel is good for one frame. `bounds` is what is in view, and stays put:
    the board, or all of `area` if that is a `window`.
    """

    def __init__(self, field: Field, area: Rect, scale: float, window: bool = False) -> None:
        self.field = field
        self.scale = scale
        across, along = COLUMNS + 1.7, len(field.rows) + 2.2
        upright = min(area.width / across, area.height / along)
        sideways = min(area.width / along, area.height / across)
        self.sideways = sideways > upright
        self.spacing: float = max(2, int(max(upright, sideways)))
        """From one square to the next. It is a whole number unless the camera is zooming."""
        self.origin = Vector2(area.center)
        """The middle of the field."""
        self._squares = Vector2(self._turned(COLUMNS, len(field.rows))) + Vector2(2 * _MARGIN)
        board = Rect((0, 0), Vector2(self._turned(across, along)) * self.cell).move_to(center=area.center)
        self.bounds = area if window else board

    def _turned(self, across: float, along: float) -> tuple[float, float]:
        return (along, across) if self.sideways else (across, along)

    @property
    def cell(self) -> int:
        """The size to draw a square's things at."""
        return round(self.spacing)

    @property
    def reach(self) -> FRect:
        """The field, and as much around it as a camera may show."""
        return FRect(self.origin - self._squares * self.spacing / 2, self._squares * self.spacing)

    def reach_at(self, cell: int) -> Rect:
        return Rect((0, 0), self._squares * cell).move_to(center=self.bounds.center)

    def move_to(self, reach: Rect | FRect) -> None:
        self.spacing, self.origin = reach.width / self._squares.x, round(Vector2(reach.center))

    def moved(self, reach: Rect | FRect) -> "Geometry":
        other = copy(self)
        other.move_to(reach)
        return other

    def along(self, east: float, north: float) -> Vector2:
        """So many squares east and north, in pixels."""
        return Vector2((north, east) if self.sideways else (east, -north)) * self.spacing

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
        right, down = (Vector2(pixel) - self.place(0, 0)) / self.spacing
        x, y = (round(down), round(right)) if self.sideways else (round(right), round(-down))
        return square_at(x, y) if 0 <= x < COLUMNS and y in self.field.rows else OFF

    def trace(self, flight: Flight) -> list[Vector2]:
        return [self.place(*corner) for corner in route(self.field, flight)]
