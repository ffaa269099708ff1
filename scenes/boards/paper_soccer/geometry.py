"""Where a pitch lies on the screen."""

from pygame import Rect, Vector2
from pygame.typing import Point

from game.paper_soccer.pitch import Pitch


class Geometry:
    """The pitch as large as it fits in `area`: upright, or sideways with north to the right."""

    def __init__(self, pitch: Pitch, area: Rect, scale: float) -> None:
        self.pitch = pitch
        self.area = area
        self.scale = scale
        across, along = pitch.shape.width + 0.5, pitch.shape.height + 2.7
        upright = min(area.width / across, area.height / along)
        sideways = min(area.width / along, area.height / across)
        self.sideways = sideways > upright
        self.cell = min(max(upright, sideways), 110 * scale)
        self.origin = Vector2(area.center)
        self.line_width = max(1.9, min(self.cell * 0.085, 5.5 * scale), min(3.6 * scale, self.cell * 0.22))
        self.ball_radius = round(max(3, self.cell * 0.23, min(8.5 * scale, self.cell * 0.45)))

    def place(self, spot: Point) -> Vector2:
        """The pixel at so many squares east and north of the centre spot."""
        east, north = spot[0], spot[1]
        return self.origin + Vector2((north, east) if self.sideways else (east, -north)) * self.cell

    def at(self, point: int) -> Vector2:
        return self.place(self.pitch.spot(point))

    def pitch_direction(self, screen_direction: int) -> int:
        return (screen_direction - 2 * self.sideways) % 8

    def direction(self, pitch_direction: int) -> int:
        """On the screen."""
        return (pitch_direction + 2 * self.sideways) % 8

    def forwards(self, player: int) -> Vector2:
        """One pixel towards the goal that `player` attacks."""
        return (self.place((0, -1 if player else 1)) - self.origin).normalize()

    def ball_place(self, point: int) -> Rect:
        return Rect(0, 0, 2 * self.ball_radius, 2 * self.ball_radius).move_to(center=self.at(point))

    def goal(self, attacker: int) -> Rect:
        """The net that `attacker` attacks."""
        west, east = map(self.place, self.pitch.shape.posts(attacker))
        net = Rect(west, east - west + self.forwards(attacker) * self.cell)
        net.normalize()
        return net
