"""Where a field lies on the screen."""

from itertools import pairwise

from pygame import Rect, Vector2
from pygame.typing import Point

from game.animal_soccer.field import COLUMNS, OFF, OFFSETS, ROWS, Field, position, square_at
from game.animal_soccer.flights import Flight


class Geometry:
    """The field and its plywood as large as they fit in `area`: upright, or with north to the right."""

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
        self.plywood = Rect((0, 0), size).move_to(center=area.center)

    def along(self, east: float, north: float) -> Vector2:
        """So many squares east and north, in pixels."""
        return Vector2((north, east) if self.sideways else (east, -north)) * self.cell

    def place(self, x: float, y: float) -> Vector2:
        """The middle of the square in a column and row."""
        return self.origin + self.along(x - (COLUMNS - 1) / 2, y - (ROWS - 1) / 2)

    def at(self, square: int) -> Vector2:
        return self.place(*position(square))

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
        """The corners of a flight, with its knocks on a post and its way over the edge."""
        points, heading = [self.at(flight.path[0])], OFFSETS[flight.way]
        leaves = flight.result in ("out", "goal", "own goal")
        for square, onward in pairwise((*flight.path, OFF)):
            if flight.rebound and square + heading in self.field.posts and (onward or leaves):
                points.append(self.at(square).lerp(self.at(square + heading), 0.55))
                heading = -heading
            elif onward and onward - square != heading:
                points.append(self.at(square))
                heading = onward - square
        end = self.at(flight.end)
        return [*points, end.lerp(self.at(flight.end + heading), 0.95) if leaves else end]
