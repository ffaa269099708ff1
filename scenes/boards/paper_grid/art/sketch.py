"""A doodle in one square. Shapes are in hundredths of the square from its middle, with y downwards."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import clear, multiply
from scenes.graphics.theme import Theme

Shape = Sequence[Point]

_SMALL = 30
"""In a square of fewer pixels, grain and details would eat the shape."""


def variant_at(x: int, y: int, variants: int) -> int:
    """Which drawing a square gets. It seldom has its neighbour's, and there is no pattern to see."""
    return (x + 2 * y + (x * x + 3 * y * y + x * y) // 7) % variants


def disc(radius: float, centre: Point = (0, 0), sides: int = 14) -> Shape:
    return pencil.ring(centre, radius, sides)[:sides]


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def star(inner: float, outer: float, points: int, centre: Point = (0, 0)) -> Shape:
    return [
        Vector2(0, -inner if n % 2 else -outer).rotate(n * 180 / points) + centre for n in range(2 * points)
    ]


def moved(shape: Iterable[Point], by: Point = (0, 0), times: float = 1) -> Shape:
    return [Vector2(point) * times + by for point in shape]


def turned(shape: Iterable[Point], direction: float) -> Shape:
    """A shape that points north, pointing in a direction."""
    return [Vector2(point).rotate(90 * direction) for point in shape]


class Sketch:
    """The same seed always gives the same slips of the hand."""

    def __init__(self, theme: Theme, cell: int, seed: int = 0, tilt: float = 0) -> None:
        self.theme = theme
        self.image = clear((cell, cell))
        self.random = Random(seed)
        self.detailed = cell >= _SMALL
        self._cell = cell
        self._tilt = tilt

    def line(self, shape: Shape, colour: Colour = colours.GRAPHITE, weight: float = 4) -> None:
        thinner = 1 - 0.3 * self.theme.style.glow
        pen = pencil.Pen(colour, max(1.3, self._cell * weight * thinner / 100))
        self.image.blit(*pencil.stroke(self.theme, self._pixels(shape), pen, self.random.randrange(999)))

    def outline(self, shape: Shape, colour: Colour = colours.GRAPHITE, weight: float = 4) -> None:
        """Once round, and a little past the start."""
        self.line(
            [*shape, shape[0], Vector2(shape[0]).move_towards(shape[1], 9) + self._slip(2)], colour, weight
        )

    def trace(self, shape: Shape, colour: Colour, weight: float = 3, closed: bool = False) -> None:
        """A line of detail, too fine for its pressure to show. It is far quicker than a `line`."""
        layer, width = self._layer(colour), max(2, round(self._cell * weight / 50))
        pygame.draw.lines(layer, self.theme[colour], closed, self._pixels(shape, 2), width)
        self._lay(layer, grainy=True)

    def shade(self, shape: Shape, colour: Colour, alpha: int = 255, grainy: bool = True) -> None:
        layer = self._layer(colour)
        pygame.draw.polygon(layer, (*self.theme[colour], alpha), self._pixels(shape, 2))
        self._lay(layer, grainy)

    def hatch(
        self,
        shape: Shape,
        colour: Colour,
        angle: float = -50,
        gap: float = 9,
        alpha: int = 255,
        weight: float = 4,
    ) -> None:
        """Quick strokes across a shape, which stop short of its edge or run over it."""
        layer, paint = self._layer(colour), self.theme[colour]
        width = max(2, round(self._cell * weight / 50))
        for ends in _chords(shape, angle + self.random.uniform(-5, 5), max(gap, 230 / self._cell)):
            start, end = self._pixels([end + self._slip(2.6) for end in ends], 2)
            pygame.draw.line(layer, (*paint, round(alpha * self.random.uniform(0.65, 1))), start, end, width)
        self._lay(layer, grainy=True)

    def solid(self, shape: Shape, fill: Colour, edge: Colour = colours.GRAPHITE, weight: float = 3.6) -> None:
        """Coloured in hard."""
        shape = self.shaky(shape)
        self.shade(shape, fill)
        self.outline(shape, edge, weight)

    def shaky(self, shape: Shape, slip: float = 1.3) -> Shape:
        return [self._slip(slip) + point for point in shape]

    def _slip(self, most: float) -> Vector2:
        most *= max(0.3, self.theme.style.wobble)
        return Vector2(self.random.uniform(-most, most), self.random.uniform(-most, most))

    def _pixels(self, shape: Shape, zoom: float = 1) -> list[Vector2]:
        return [(Vector2(point).rotate(self._tilt) / 100 + (0.5, 0.5)) * self._cell * zoom for point in shape]

    def _layer(self, colour: Colour) -> Surface:
        return clear((2 * self._cell, 2 * self._cell), self.theme[colour])

    def _lay(self, layer: Surface, grainy: bool) -> None:
        layer = pygame.transform.smoothscale(layer, self.image.size)
        if grainy and self.detailed:
            multiply(layer, pencil.grain(self.theme), self.random.randrange(99))
        self.image.blit(layer)


def _chords(shape: Shape, angle: float, gap: float) -> Iterator[tuple[Vector2, Vector2]]:
    """The parts within a shape of parallel lines."""
    corners = [Vector2(point).rotate(-angle) for point in (*shape, shape[0])]
    y, bottom = min(corner.y for corner in corners) + gap / 2, max(corner.y for corner in corners)
    while y < bottom:
        sides = ((one, other) for one, other in pairwise(corners) if (one.y < y) != (other.y < y))
        cuts = sorted(one.x + (other.x - one.x) * (y - one.y) / (other.y - one.y) for one, other in sides)
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            yield Vector2(left, y).rotate(angle), Vector2(right, y).rotate(angle)
        y += gap
