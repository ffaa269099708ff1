"""The shapes and paints that stickers are made of. A drawing reaches 50 each way from its middle."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import Vector2

from scenes.graphics.colours import RGB, WHITE
from scenes.graphics.sprites.animals import DARK, PINK, SPECIES, Painter
from scenes.graphics.theme import Theme

Spot = tuple[float, float]

RED: RGB = (236, 72, 72)
GOLD: RGB = (255, 204, 48)
AMBER: RGB = (246, 156, 34)
LEMON: RGB = (255, 240, 150)
GREEN: RGB = (96, 196, 96)
PINE: RGB = (44, 140, 88)
SKY: RGB = (140, 212, 250)
BLUE: RGB = (62, 132, 232)
NIGHT: RGB = (56, 56, 130)
PURPLE: RGB = (160, 104, 222)
BROWN: RGB = (166, 108, 62)
STEEL: RGB = (176, 186, 204)
IRON: RGB = (78, 80, 104)

_FILL = 0.82
"""The share of its picture that a drawing takes. The rest is for the sticker's edge and shadow."""


def arc(x: float, y: float, across: float, down: float, start: int = 0, end: int = 360) -> list[Spot]:
    """Points of an ellipse. Angles go clockwise from the right."""
    steps = max(6, abs(end - start) // 8)
    ways = (Vector2(1, 0).rotate(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + way.x * across, y + way.y * down) for way in ways]


def spikes(x: float, y: float, outer: float, inner: float, count: int) -> list[Spot]:
    """The corners of a star that has a point at the top."""
    tips = (Vector2(0, -(outer, inner)[step % 2]).rotate(180 * step / count) for step in range(2 * count))
    return [(x + tip.x, y + tip.y) for tip in tips]


def rounded(*points: Spot) -> list[Spot]:
    """A closed outline with its corners cut to curves. A corner that is given twice stays sharper."""
    corners = [Vector2(point) for point in points]
    for _ in range(3):
        corners = [a.lerp(b, part) for a, b in pairwise([*corners, corners[0]]) for part in (0.25, 0.75)]
    return [(x, y) for x, y in corners]


class Brush(Painter):
    """A painter whose origin is the middle of the picture, and can be moved."""

    def __init__(self, theme: Theme, size: int) -> None:
        super().__init__(theme, size)
        self._unit *= _FILL
        self._rim = 2.0
        self._origin, self._angle = Vector2(self.image.size) / 2, 0.0

    @contextmanager
    def moved(self, x: float, y: float, angle: float = 0, zoom: float = 1) -> Iterator[None]:
        """Meanwhile draw about (x, y), turned clockwise and enlarged. Outlines keep their width."""
        before = self._origin, self._angle, self._unit, self._rim
        self._origin, self._angle = self._at(x, y), self._angle + angle
        self._unit, self._rim = self._unit * zoom, self._rim / zoom
        yield
        self._origin, self._angle, self._unit, self._rim = before

    def _at(self, x: float, y: float) -> Vector2:
        return self._origin + Vector2(x, y).rotate(self._angle) * self._unit

    def _ellipse(self, x: float, y: float, across: float, down: float, paint: RGB) -> None:
        self.shape(paint, *arc(x, y, across, down), rim=False)

    def shape(self, paint: RGB, *points: Spot, rim: bool = True) -> None:
        if rim:
            self.line(DARK, 2 * self._rim, *points, points[0])
        pygame.draw.polygon(self.image, paint, [self._at(*point) for point in points])

    def disc(self, x: float, y: float, radius: float, paint: RGB, rim: bool = True) -> None:
        self.oval(x, y, radius, radius, paint, rim)

    def box(self, left: float, top: float, right: float, bottom: float, paint: RGB, rim: bool = True) -> None:
        self.shape(paint, (left, top), (right, top), (right, bottom), (left, bottom), rim=rim)

    def star(self, x: float, y: float, radius: float, paint: RGB = GOLD, rim: bool = True) -> None:
        self.shape(paint, *spikes(x, y, radius, radius * 0.5, 5), rim=rim)

    def twinkle(self, x: float, y: float, radius: float, paint: RGB = WHITE) -> None:
        self.shape(paint, *spikes(x, y, radius, radius * 0.32, 4), rim=False)

    def cloud(self, paint: RGB, *puffs: tuple[float, float, float]) -> None:
        """Discs with one outline round them all."""
        for rim in (True, False):
            for x, y, radius in puffs:
                self.disc(x, y, radius, paint, rim)

    def smiley(self, x: float, y: float, zoom: float = 1) -> None:
        with self.moved(x, y, zoom=zoom):
            self.ovals(14, 6, 4, 2.6, PINK, rim=False)
            self.eyes(9, 0)
            self.line(DARK, 2, *arc(0, 4, 5, 4.5, 20, 160))

    def football(self, x: float, y: float, radius: float) -> None:
        with self.moved(x, y, 12, radius / 20):
            self.disc(0, 0, 20, WHITE)
            self.shape(DARK, *spikes(0, 0, 8, 8, 5)[::2], rim=False)
            for angle in range(0, 360, 72):
                with self.moved(0, 0, angle):
                    self.line(DARK, 1.3, (0, -7), (0, -14))
                    self.shape(DARK, (0, -13.5), *arc(0, 0, 20.5, 20.5, 250, 290), rim=False)

    def animal_head(self, species: str, x: float, y: float, angle: float, zoom: float) -> None:
        fur, face = SPECIES[species]
        with self.moved(x, y, angle, zoom), self.moved(0, -40):
            face(self, fur)
