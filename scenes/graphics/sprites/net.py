"""A goal's net, which bulges where it is struck and swings back."""

from math import exp, inf, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from scenes.graphics import pencil
from scenes.graphics.colours import RGB
from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import Sprite, clear
from scenes.graphics.theme import Theme

Posts = tuple[Vector2, Vector2]

_SWING_SECONDS = 1.1


class Net:
    """Strung between two `posts`, and reaching back by `depth`. `pen` draws the cord at its back."""

    def __init__(
        self, theme: Theme, posts: Posts, depth: Vector2, colour: RGB, pen: pencil.Pen, scale: float
    ) -> None:
        self._theme = theme
        self._colour = colour
        self._scale = scale
        self._struck = posts[0]
        self._since_strike = inf
        self.string(posts, depth, pen)

    def string(self, posts: Posts, depth: Vector2, pen: pencil.Pen) -> None:
        self._posts, self._depth, self._pen = posts, depth, pen
        self._at_rest: tuple[Sprite, Sprite] | None = None

    def strike(self, at: Vector2) -> None:
        self._struck, self._since_strike = at, 0.0

    def settle(self) -> None:
        self._since_strike = inf

    def update(self, seconds: float) -> None:
        self._since_strike += seconds
        redraw.moving(self._since_strike < _SWING_SECONDS)

    @property
    def bulge(self) -> Vector2:
        """How far the struck point of the net is from rest."""
        since = self._since_strike
        swing = exp(-3.2 * since) * sin(min(since * 11, pi / 2 + since * 5)) if since < _SWING_SECONDS else 0
        return self._depth.normalize() * max(self._depth.length() * 0.6, 16 * self._scale) * swing

    def draw(self, surface: Surface) -> None:
        surface.blits(self._sprites())

    def _sprites(self) -> tuple[Sprite, Sprite]:
        if self.bulge:
            return self._render()
        self._at_rest = self._at_rest or self._render()
        return self._at_rest

    def _render(self) -> tuple[Sprite, Sprite]:
        """The mesh, and the cord."""
        rows, columns = self._threads()
        back = pencil.stroke(self._theme, rows[-1], self._pen)
        rect = back.rect.unionall([Rect(post, (1, 1)) for post in self._posts])
        mesh = clear(rect.size, self._colour)
        # There and back: with only two points, `aalines` ends a steep line differently from run to run.
        for thread in rows[1:-1] + [[column[0], column[-1], column[0]] for column in columns[1:-1]]:
            pygame.draw.aalines(mesh, self._colour, False, [point - rect.topleft for point in thread])
        return Sprite(mesh, rect), back

    def _threads(self) -> tuple[list[list[Vector2]], list[list[Vector2]]]:
        (west, east), depth, bulge = self._posts, self._depth, self.bulge
        deep = max(2, min(5, round(depth.length() / (9 * max(self._scale, 0.5)))))
        wide = deep * round(west.distance_to(east) / depth.length())
        columns = []
        for column in range(wide + 1):
            mouth = west.lerp(east, column / wide)
            near = exp(-(((mouth + depth).distance_to(self._struck) / (2.2 * depth.length())) ** 2))
            reach = depth + bulge * near * sin(pi * column / wide)
            columns.append([mouth + reach * row / deep for row in range(deep + 1)])
        return [list(row) for row in zip(*columns, strict=True)], columns
