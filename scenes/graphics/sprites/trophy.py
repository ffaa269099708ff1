"""The Cup's prizes: its stars and its trophy, in gold once they are won, and until then as a faint sketch."""

from collections.abc import Sequence
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.core.i18n import tr
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import RGB, WHITE
from scenes.graphics.materials import material
from scenes.graphics.surfaces import FINE, clear, fade, shrink
from scenes.graphics.theme import Theme, theme_cache

Outline = list[tuple[float, float]]

GOLD: RGB = (255, 204, 48)
_DARK_GOLD, _PALE_GOLD, _DEEP_GOLD = (232, 152, 26), (255, 238, 160), (168, 98, 16)
_WOOD, _DARK_WOOD = (140, 84, 48), (104, 58, 34)

_WIDTH, _HEIGHT = 100, 132
"""The trophy is drawn in these units, with x counted from its middle."""


def star_points(centre: Point, radius: float, turn: float = 0) -> Outline:
    tips = (Vector2(0, -radius * (0.5 if n % 2 else 1)).rotate(36 * n + turn) for n in range(10))
    return [(centre[0] + tip.x, centre[1] + tip.y) for tip in tips]


@theme_cache(12)
def star(theme: Theme, size: int, won: bool) -> Surface:
    fine, middle = clear((size * FINE, size * FINE), GOLD), Vector2(size / 2, size * 0.54)
    points = star_points(middle * FINE, size * FINE * 0.44)
    pygame.draw.polygon(fine, GOLD if won else theme[colours.PAPER], points)
    for tip in range(0, 10 * won, 2):
        pygame.draw.polygon(fine, _DARK_GOLD, [middle * FINE, points[tip], points[tip + 1]])
    image, edge = shrink(fine), star_points(middle, size * 0.44)
    ink = colours.FAINT if not won else _PALE_GOLD if theme.dark else colours.GRAPHITE
    pencil.draw(theme, image, [[*edge, edge[0]]], pencil.Pen(ink, max(1.5, size / 18)))
    return image


def _oval(x: float, y: float, across: float, down: float, start: float = 0, end: float = 2) -> Outline:
    """From `start` to `end`, in half turns clockwise from the right."""
    angles = (pi * (start + (end - start) * step / 28) for step in range(29))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


def _mirrored(outline: Outline) -> Outline:
    return [(-x, y) for x, y in outline]


def _both_sides(right: Outline) -> Outline:
    return [*right, *reversed(_mirrored(right))]


def _band(right: Outline, start: float, end: float) -> Outline:
    """A stripe down a round shape, between two parts of its half width."""
    return [(x * start, y) for x, y in right] + [(x * end, y) for x, y in reversed(right)]


_BOWL = _oval(0, 13, 30, 53, 0, 0.44)
_STEM: Outline = [(5.6, 65), (4.4, 69), (8, 72), (8, 74), (4.4, 77), (5, 83), (9, 89), (17, 92), (19, 97)]
_HANDLE = [*_oval(29, 33, 18, 17, -0.5, 0.3), (32, 52), (21, 56), (23, 51), (30, 47.5)]
_HANDLE += _oval(29, 33, 12.5, 11.5, 0.3, -0.5)
_RIM, _MOUTH = _oval(0, 12, 32.5, 6.5), _oval(0, 11.4, 27.5, 3.8)
_STEP: Outline = [(27, 97), (30, 102)]
_PLINTH: Outline = [(38, 102), (38, 124), (42, 125), (42, 129)]
_PLATE: Outline = [(34, 105.5), (34, 121.5)]
_RIBBON = [(38, 48), (44, 60), (42, 72), (47, 86), (41.5, 82.5), (37, 88), (34.5, 72), (37, 61), (34, 50)]


class _Sheet:
    """Shapes in the trophy's units. Each is filled and then outlined, so it hides those before it."""

    def __init__(self, theme: Theme, height: int, won: bool) -> None:
        self._theme, self._won, self.unit = theme, won, height / _HEIGHT
        self.image = clear((_WIDTH * self.unit, height), GOLD)
        ink = colours.FAINT if not won else (255, 246, 214) if theme.dark else colours.GRAPHITE
        self._pen = pencil.Pen(ink, max(1.4, self.unit * (1.25 if won else 0.8)))

    def _placed(self, outline: Outline, zoom: int = 1) -> list[Vector2]:
        return [Vector2(x + _WIDTH / 2, y) * self.unit * zoom for x, y in outline]

    def shape(self, outline: Outline, paint: RGB, *shading: tuple[Outline, RGB]) -> None:
        zoom = FINE if self.unit < 3 else 1  # in a large picture the outline hides the steps of an edge
        fine = clear((self.image.width * zoom, self.image.height * zoom), paint)
        blank = self._theme.blend(colours.PAPER, colours.FAINT, 0.07)
        for points, colour in [(outline, paint), *shading] if self._won else [(outline, blank)]:
            pygame.draw.polygon(fine, colour, self._placed(points, zoom))
        self.image.blit(shrink(fine) if zoom > 1 else fine)
        self.lines([[*outline, outline[0]]], self._pen)

    def lines(self, lines: Sequence[Outline], pen: pencil.Pen) -> None:
        pencil.draw(self._theme, self.image, map(self._placed, lines), pen, seed=len(lines[0]))

    def metal(self, right: Outline) -> None:
        """A round part, lit from the left."""
        shading = (_band(right, 0.5, 1), _DARK_GOLD), (_band(right, -0.78, -0.5), _PALE_GOLD)
        self.shape(_both_sides(right), GOLD, *shading)


@theme_cache(4)
def trophy(theme: Theme, height: int, won: bool, name: str = "") -> Surface:
    """`name` is engraved on its plate, once it is won."""
    sheet = _Sheet(theme, height, won)
    for side, colour in enumerate(colours.PLAYERS):
        facing = list if side else _mirrored
        if won:
            sheet.shape(facing(_RIBBON), theme[colour])
        sheet.shape(facing(_HANDLE), _DARK_GOLD if side else GOLD)
    sheet.metal(_STEM)
    sheet.metal(_BOWL)
    if won:
        hatching = [[(x * 0.56, y + 2), (x * 0.9, y - 3)] for x, y in _BOWL[4:-2:2]]
        sheet.lines(hatching, pencil.Pen(_DEEP_GOLD, max(1, 0.6 * sheet.unit)))
    sheet.shape(_RIM, _PALE_GOLD)
    sheet.shape(_MOUTH, _DEEP_GOLD)
    sheet.shape(star_points((0, 39), 14), WHITE)
    sheet.shape(_both_sides(_STEP), _DARK_WOOD)
    sheet.shape(_both_sides(_PLINTH), _WOOD, (_band(_PLINTH, 0.7, 1), _DARK_WOOD))
    sheet.shape(_both_sides(_PLATE), _PALE_GOLD)
    return _finished(theme, sheet, name or tr("Champion")) if won else sheet.image


def _finished(theme: Theme, sheet: _Sheet, name: str) -> Surface:
    """In the theme's material, with room all round for any glow, and engraved."""
    margin, unit = round(6 * sheet.unit), sheet.unit
    image = clear(sheet.image.get_rect().inflate(2 * margin, 2 * margin).size, GOLD)
    image.blit(sheet.image, (margin, margin))
    image = material(theme).finish(image)
    fade(image, sheet.image, (margin, margin), 0.55)
    plate = Rect(image.width / 2 - 32 * unit, margin + 106 * unit, 64 * unit, 15 * unit)
    text.write(theme, image, name, plate, 30, unit / 2.45, colours.BLACK, across=0.5)
    return image


@theme_cache(4)
def crown(theme: Theme, size: int) -> Surface:
    sheet = _Sheet(theme, round(size * _HEIGHT / _WIDTH), won=True)
    right: Outline = [(0, 24), (14, 50), (34, 32), (27, 72)]
    sheet.shape(_both_sides(right), GOLD, ([(14, 50), (34, 32), (27, 72), (14, 72)], _DARK_GOLD))
    sheet.shape(_both_sides([(29, 70), (29, 80)]), _PALE_GOLD)
    for x, y in ((-34, 30), (0, 21), (34, 30)):
        sheet.shape(_oval(x, y, 5, 5), WHITE)
    sheet.shape([(0, 50), (6, 58), (0, 66), (-6, 58)], theme[colours.RED])
    return sheet.image.subsurface((0, 0, min(size, sheet.image.width), size))
