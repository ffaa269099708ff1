"""Pieces and things on a map, in pencil. Shapes are in hundredths of a square from its middle."""

from collections.abc import Iterable, Sequence
from random import Random

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.paper_grid.pieces import KINDS, SCRAMBLERS
from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import clear, multiply
from scenes.graphics.theme import Theme, theme_cache

Shape = Sequence[Point]

_BOLT = ((5, -17), (-10, 3), (-1, 3), (-5, 17), (10, -4), (1, -4))
_FACTORY = ((-30, 29), (-30, -14), (-13, -3), (-13, -15), (4, -4), (10, -4), (12, -33), (26, -33), (30, 29))
_PENNANT = ((-17, -35), (-2, -37), (14, -31), (31, -33), (22, -18), (30, -3), (12, -1), (-3, -7), (-17, -5))
_FLAME = (
    (0, 36), (-20, 29), (-28, 11), (-21, -13), (-12, -2), (-8, -22),
    (5, -40), (9, -18), (25, -3), (28, 15), (19, 30),
)  # fmt: skip
_BIN_LINES = (
    ((-30, -22), (30, -28)),
    ((-8, -27), (-7, -35), (7, -36), (8, -28)),
    ((-8, -4), (-6, 23)),
    ((8, -4), (6, 23)),
)


class _Sketch:
    def __init__(self, theme: Theme, cell: int) -> None:
        self._theme = theme
        self.image = clear((cell, cell))
        self._cell = cell

    def _pixels(self, shape: Shape, zoom: float = 1) -> list[Vector2]:
        return [(Vector2(point) / 100 + (0.5, 0.5)) * self._cell * zoom for point in shape]

    def shade(self, shape: Shape, colour: Colour, alpha: int = 255) -> None:
        theme = self._theme
        layer = clear((2 * self._cell, 2 * self._cell), theme[colour])
        pygame.draw.polygon(layer, (*theme[colour], alpha), self._pixels(shape, 2))
        layer = pygame.transform.smoothscale(layer, self.image.size)
        if self._cell > 28:  # on a small square the grain would eat the shape
            multiply(layer, pencil.grain(theme))
        self.image.blit(layer)

    def line(self, shape: Shape, colour: Colour = colours.GRAPHITE, weight: float = 4) -> None:
        pen = pencil.Pen(colour, max(1.3, self._cell * weight / 100))
        self.image.blit(*pencil.stroke(self._theme, self._pixels(shape), pen, len(shape)))

    def solid(self, shape: Shape, fill: Colour, outline: Colour = colours.GRAPHITE) -> None:
        self.shade(shape, fill)
        self.line([*shape, shape[0]], outline, 3.6)


def _disc(radius: float, centre: Point = (0, 0)) -> Shape:
    return pencil.ring(centre, radius)[:20]


def _square(half: float) -> Shape:
    return (-half, -half), (half, -half), (half, half), (-half, half)


def _rotated(shape: Iterable[Point], direction: int) -> list[Point]:
    return [Vector2(point).rotate(90 * direction) for point in shape]


def _arrows(directions: Sequence[int]) -> Shape:
    """One outline round an arrow for each way."""
    if len(directions) == 1:
        arrow = ((-10, 30), (-10, -4), (-26, -4), (0, -38), (26, -4), (10, -4), (10, 30))
        return _rotated(arrow, directions[0])
    wide = ((-8, -14), (-22, -14), (0, -41), (22, -14), (8, -14))
    narrow = ((-6, -6), (-6, -22), (-16, -22), (0, -43), (16, -22), (6, -22))
    head = wide if len(directions) == 2 else narrow
    return [point for direction in directions for point in _rotated(head, direction)]


@theme_cache(128)
def piece(theme: Theme, kind: str, player: int, cell: int) -> Surface:
    """A piece, the flag, or the icon of an action. Blue's stand on circles and Red's on squares."""
    sketch, colour = _Sketch(theme, cell), colours.PLAYERS[player]
    dark = theme.blend(colour, colours.GRAPHITE, 0.55)
    if kind not in ("ignite", "sacrifice"):
        base = _square(41) if player else _disc(44)
        gold = kind == "flag"
        pale = theme.blend(colour, colours.HALO, 0.84)
        sketch.shade(base, colours.SPARK if gold and not theme.dark else pale)
        sketch.line([*base, base[0]], *((colours.SPARK, 9) if gold and theme.dark else (colour, 3)))
    match kind:
        case "flag":
            for side in (1, 3):
                sketch.shade(_rotated(((-7, -30), (0, -42), (7, -30)), side), dark)
            sketch.solid(_PENNANT, colour, dark)
            sketch.line(((-18, -39), (-18, 31)), weight=6.5)
            sketch.line(((-29, 31), (-4, 31)), weight=6.5)
        case "plant":
            sketch.solid(_FACTORY, colour, dark)
            bolt = [(x * 1.15, y + 12) for x, y in _BOLT]
            sketch.shade(bolt, colours.HALO if theme.dark else (255, 228, 70))
        case "bomb":
            sketch.line(((9, -12), (18, -25), (27, -27)), weight=7)
            sketch.solid(_disc(26, (-4, 7)), theme.blend(colour, colours.BLACK, 0.7))
            sketch.line(((-20, 5), (-17, -4), (-9, -9)), colours.WHITE, 5)
            spark = [Vector2(6 if n % 2 else 16, 0).rotate(30 * n) + Vector2(29, -29) for n in range(12)]
            sketch.shade(spark, colours.FLAME)
        case "ignite":
            sketch.solid(_FLAME, colours.FLAME, (170, 50, 20))
            sketch.shade([(x * 0.5, y * 0.5 + 15) for x, y in _FLAME], colours.SPARK)
        case "sacrifice":
            sketch.solid(((-22, -16), (22, -16), (17, 34), (-17, 34)), (190, 190, 196))
            for line in _BIN_LINES:
                sketch.line(line, weight=5)
        case _ if kind in SCRAMBLERS:
            dish = ((-27, -39), (27, -39), (19, -26), (0, -19), (-19, -26))
            for direction in KINDS[kind].directions:
                sketch.solid(_rotated(dish, direction), colour, dark)
            coil = ((0, -20), (15, -12), (-15, -4), (15, 4), (-15, 12), (0, 20))
            sketch.line(_rotated(coil, KINDS[kind].directions[0]), colours.STATIC, 7)
        case _:
            sketch.solid(_arrows(KINDS[kind].directions), colour, dark)
    return sketch.image


@theme_cache(8)
def scribble(theme: Theme, cell: int) -> Surface:
    """What lies over a disabled piece."""
    sketch = _Sketch(theme, cell)
    sketch.shade(_square(46), theme.blend(colours.STONE, colours.CARD, 0.65), 170)
    sketch.line(((-38, 30), (-24, -8), (-9, 22), (6, -22), (22, 8), (38, -32)), colours.STATIC, 6.5)
    return sketch.image


@theme_cache(8)
def plug(theme: Theme, cell: int, corner: bool) -> Surface:
    """A socket. One that stops rays sits in a plate."""
    sketch = _Sketch(theme, cell)
    if not corner:
        sketch.solid(_square(38), theme.blend(colours.STONE, colours.CARD, 0.55))
    sketch.solid(_disc(27), (255, 222, 84))
    for x in (-10, 10):
        sketch.line(((x, -10), (x, 10)), colours.BLACK, 8)
    return sketch.image


@theme_cache(16)
def rubble(theme: Theme, cell: int, variant: int) -> Surface:
    """A scorch with broken bits on it."""
    sketch, uniform = _Sketch(theme, cell), Random(variant).uniform
    for reach, alpha in ((49, 60), (39, 110)):
        scorch = [Vector2(reach * uniform(0.55 if n % 2 else 0.9, 1), 0).rotate(n * 15) for n in range(24)]
        sketch.shade(scorch, (70, 48, 36), alpha)
    for count in range(5):
        centre = Vector2(21 * bool(count), 0).rotate(count * 90 + uniform(-25, 25) + variant * 30)
        chunk = [centre + Vector2(uniform(7, 14), 0).rotate(n * 72 + uniform(0, 40)) for n in range(5)]
        sketch.shade([point + Vector2(2, 3) for point in chunk], (36, 30, 30))
        sketch.shade(chunk, theme.blend((120, 112, 108), (214, 206, 196), uniform(0, 1)))
    return sketch.image


@theme_cache(16)
def block(theme: Theme, cell: int, variant: int) -> Surface:
    """A square of brick wall."""
    sketch, mortar = _Sketch(theme, cell), colours.FAINT if theme.dark else colours.GRAPHITE
    sketch.shade(_square(50), colours.STONE)
    for row, top in enumerate((-50, -17, 17)):
        sketch.line(((-50, top), (50, top)), mortar, 3)
        for x in (-25, 25) if (row + variant) % 2 else (0,):
            sketch.line(((x, top), (x, top + 33)), mortar, 3)
    return sketch.image


@theme_cache(16)
def brackets(theme: Theme, cell: int, colour: Colour) -> Surface:
    """The corners of a square, for the cursor. The picture is larger than the square."""
    sketch = _Sketch(theme, round(cell * 1.3) + 6)
    for direction in range(4):
        sketch.line(_rotated(((-41, -17), (-41, -41), (-17, -41)), direction), colour, 7)
    return sketch.image


@theme_cache(8)
def burst(theme: Theme, cell: int) -> Surface:
    """What marks a piece that would be destroyed."""
    sketch = _Sketch(theme, cell)
    star = [Vector2(28 if n % 2 else 49, 0).rotate(n * 22.5) for n in range(16)]
    sketch.shade(star, colours.SPARK, 150)
    sketch.line([*star, star[0]], colours.WARNING, 4)
    for tilt in (18, -18):
        sketch.line(((-18, tilt), (18, -tilt)), weight=9)
    return sketch.image
