"""The pictures of the eight faces: a ball in the net, at a team-mate's feet, or carried off."""

import pygame
from pygame import Rect, Surface, Vector2

from game.animal_soccer.odds import Prospect
from scenes.graphics import colours, text
from scenes.graphics.colours import RGB
from scenes.graphics.sprites.animals import animal
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import FINE, clear, placed, shrink
from scenes.graphics.theme import Theme, theme_cache

SIZE = 72
"""A picture is this many units across and down. Places in it count from its middle."""

_GRASS, _GREY = (104, 204, 96), (176, 174, 184)
_GOOD, _DANGER = (16, 124, 58), (226, 36, 44)

Points = list[tuple[float, float]]


class _Canvas:
    """Flat shapes are drawn enlarged, and then `smooth`ed before any sprite goes on top."""

    def __init__(self, size: float, unit: float) -> None:
        self._unit = unit * FINE
        self.image = clear((round(size * unit) * FINE,) * 2, colours.BLACK)

    def at(self, x: float, y: float) -> Vector2:
        return Vector2(self.image.size) / 2 + Vector2(x, y) * self._unit

    def line(self, paint: RGB, width: float, points: Points) -> None:
        spots = [self.at(*point) for point in points]
        pygame.draw.lines(self.image, paint, False, spots, max(1, round(width * self._unit)))
        for spot in spots:
            pygame.draw.circle(self.image, paint, spot, width * self._unit / 2)

    def shape(self, paint: RGB, points: Points, rim: RGB = colours.BLACK, width: float = 1.6) -> None:
        pygame.draw.polygon(self.image, paint, [self.at(*point) for point in points])
        self.line(rim, width, [*points, points[0]])

    def star(self, paint: RGB, outer: float, inner: float, tips: int) -> None:
        spokes = (Vector2(0, -(outer, inner)[n % 2]).rotate(180 * n / tips) for n in range(2 * tips))
        self.shape(paint, [(spoke.x, spoke.y) for spoke in spokes])

    def tile(self, paint: RGB, half: float, rounded: float) -> None:
        for inset, colour in ((0, colours.BLACK), (1.6, paint)):
            rect = Rect(self.at(inset - half, inset - half), Vector2(2 * (half - inset) * self._unit))
            pygame.draw.rect(self.image, colour, rect, border_radius=round((rounded - inset) * self._unit))

    def smooth(self) -> None:
        self.image, self._unit = shrink(self.image), self._unit / FINE

    def put(self, image: Surface, x: float, y: float) -> None:
        self.image.blit(*placed(image, self.at(x, y)))

    def ball(self, theme: Theme, x: float, y: float, radius: float) -> None:
        pixels = max(2, round(radius * self._unit))
        pygame.draw.aacircle(self.image, colours.BLACK, self.at(x, y), pixels + self._unit)
        Ball(theme).draw(self.image, self.at(x, y), pixels, 0)


@theme_cache(4)
def goal_picture(theme: Theme, unit: float, theirs: bool) -> Surface:
    """A ball in the net, on a golden star. Against one's own goal it is a red burst, with a warning sign."""
    canvas = _Canvas(SIZE, unit)
    canvas.star(*((_DANGER, 35, 27, 16) if theirs else (colours.SPARK, 35, 26, 10)))
    frame: Points = [(-22, 17), (-22, -13), (22, -13), (22, 17)]
    canvas.shape((58, 62, 84), frame)
    for across in range(-15, 16, 6):
        canvas.line(colours.WHITE, 1, [(across, -13), (across, 17)])
    for down in range(-7, 17, 6):
        canvas.line(colours.WHITE, 1, [(-22, down), (22, down)])
    canvas.line(colours.BLACK, 7, frame)
    canvas.line(colours.WHITE, 4.2, frame)
    canvas.smooth()
    canvas.ball(theme, 0, 5, 11)
    if theirs:
        canvas.put(mark(theme, "danger", round(8.5 * unit), _DANGER), 21, 24)
    return canvas.image


@theme_cache(12)
def kept_picture(
    theme: Theme, unit: float, theirs: bool, prospect: Prospect, species: str, team: int, heading: int
) -> Surface:
    """A team-mate with the ball, on a square tile. It has an arrowhead or two for the ground gained.

    `heading` is the way that the team attacks, in degrees clockwise from the right.
    """
    canvas, gain = _Canvas(SIZE, unit), prospect - Prospect.KEPT
    paint = theme.blend(colours.PLAYERS[team], colours.PAPER, 0.5) if theirs else _ground(theme, _GRASS)
    canvas.tile(paint if gain else theme.blend(paint, colours.PAPER, 0.6), 31, 9)
    side = -1 if abs(heading) > 90 else 1
    for number in range(gain):
        middle = Vector2(15 * side, -10) + Vector2(11 * (number - (gain - 1) / 2), 0).rotate(heading)
        corners = (middle + Vector2(corner).rotate(heading) for corner in ((-3.5, -8), (3.5, 0), (-3.5, 8)))
        head = [(corner.x, corner.y) for corner in corners]
        canvas.line(colours.BLACK, 7.4, head)
        canvas.line(colours.WHITE, 4.2, head)
    canvas.smooth()
    canvas.put(animal(theme, species, team, round(54 * unit), cheering=gain == 2), -11 * side, 2)
    canvas.ball(theme, 14 * side, 18, 9.5)
    return canvas.image


@theme_cache(4)
def giveaway_picture(
    theme: Theme, unit: float, theirs: bool, species: str, team: int, heading: int
) -> Surface:
    """The other team's animal runs off with the ball, on a disc. A cross or a tick says what that means."""
    canvas, side = _Canvas(SIZE, unit), -1 if abs(heading) > 90 else 1
    canvas.tile(_ground(theme, _GRASS if theirs else _GREY), 29, 29)
    for down, length in ((2, 9), (9, 12), (16, 8)):
        canvas.line(colours.WHITE, 2.6, [(-side * 12, down), (-side * (12 + length), down)])
    canvas.smooth()
    runner = animal(theme, species, team, round(46 * unit), cheering=True)
    canvas.put(pygame.transform.rotozoom(runner, -22 * side, 1), 3 * side, 1)
    canvas.ball(theme, 21 * side, 19, 8.5)
    canvas.put(_verdict(unit, theirs), -19 * side, 22)
    return canvas.image


def _ground(theme: Theme, paint: RGB) -> RGB:
    """A dark theme's animals are made to be seen against the dark."""
    return theme.blend(paint, colours.PAPER, 0.45 if theme.dark else 0)


def _verdict(unit: float, good: bool) -> Surface:
    canvas = _Canvas(28, unit)
    tick: list[Points] = [[(-8, 0), (-2, 7), (9, -8)]]
    cross: list[Points] = [[(-7, -7), (7, 7)], [(-7, 7), (7, -7)]]
    for paint, width in ((colours.WHITE, 8.5), (_GOOD if good else _DANGER, 5)):
        for stroke in tick if good else cross:
            canvas.line(paint, width, stroke)
    canvas.smooth()
    return canvas.image


@theme_cache(32)
def die_face(theme: Theme, unit: float, roll: int, team: int, lit: bool) -> Surface:
    """A face of the die, edged in the colour of the team that will throw it."""
    canvas = _Canvas(52, unit)
    paint = colours.SPARK if lit else theme[colours.DIE]
    canvas.shape(paint, [(0, -19), (22, 15), (-22, 15)], theme[colours.PLAYERS[team]], 3)
    canvas.smooth()
    canvas.put(text.line(theme, str(roll), round(25 * unit), colours.DIE_INK), 0, 2)
    return canvas.image


@theme_cache(2)
def change_badge(theme: Theme, unit: float, better: bool) -> Surface:
    """An arrow up for a face that a run makes better for the runner, and down for one that it makes worse."""
    canvas, up = _Canvas(28, unit), -1 if better else 1
    arrow = [(0, 11), (10, 0), (4.5, 0), (4.5, -10), (-4.5, -10), (-4.5, 0), (-10, 0)]
    canvas.shape((30, 170, 80) if better else _DANGER, [(x, y * up) for x, y in arrow], colours.WHITE, 2)
    canvas.smooth()
    return canvas.image


@theme_cache(4)
def landing(theme: Theme, radius: int) -> Surface:
    """A target, for a square that a throw could reach if a team-mate stood beside it."""
    canvas = _Canvas(30, radius / 13)
    for half, paint in ((11.5, colours.WHITE), (6, colours.FLAME)):
        canvas.tile(paint, half, half)
    canvas.smooth()
    return canvas.image
