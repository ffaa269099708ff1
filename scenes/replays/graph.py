"""The timeline under a replay, with the review's graph and its turning points."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.core.state import SIDES
from game.cpu.review import TurningPoint
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import badge, chevron
from scenes.graphics.surfaces import clear, multiply, placed
from scenes.graphics.theme import Theme


class Graph:
    """Blue's lead is above the line, and Red's below."""

    def __init__(self, theme: Theme, backdrop: Surface, card: Rect, scale: float, turns: int) -> None:
        self._theme = theme
        self._backdrop = backdrop
        self._scale = scale
        self._turns = max(1, turns)
        self.card = card
        paper.index_card(theme, backdrop, card, scale)
        plot = Rect(card.left + 104 * scale, card.top, card.width - 122 * scale, card.height)
        self._plot = plot = plot.inflate(0, -22 * scale)
        for side, colour in enumerate(colours.PLAYERS):
            top = card.top + side * card.height / 2
            half = Rect(card.left + 10 * scale, top, 92 * scale, card.height / 2)
            words = tr("{side} ahead", side=SIDES[side])
            text.write(theme, backdrop, words, half, text.SMALLEST, scale, colour)
        pencil.draw(theme, backdrop, [(plot.midleft, plot.midright)], pencil.Pen(colours.FAINT, 1.6 * scale))
        self._region = CachedRegion(backdrop, card)

    def at(self, turn: float, value: float = 0) -> Vector2:
        plot = self._plot
        return Vector2(plot.left + plot.width * turn / self._turns, plot.centery - value * plot.height / 2)

    def turn_at(self, x: float) -> int:
        return max(0, min(self._turns, round((x - self._plot.left) / self._plot.width * self._turns)))

    def show(self, changes: int, values: Mapping[int, float], points: Sequence[TurningPoint]) -> None:
        self._region.show(changes, lambda: self._paint(values, points))

    def _paint(self, values: Mapping[int, float], points: Sequence[TurningPoint]) -> None:
        line = [self.at(turn, values[turn]) for turn in sorted(values)]
        if len(line) < 2:
            return
        plot, shade = self._plot, clear(self._plot.size)
        outline = [at - plot.topleft for at in (*line, self.at(max(values)), self.at(min(values)))]
        for side, colour in enumerate(colours.PLAYERS):
            shade.set_clip((0, side * plot.height // 2, plot.width, plot.height // 2 + 1))
            pygame.draw.polygon(shade, (*self._theme[colour], 120), outline)
        shade.set_clip(None)
        multiply(shade, pencil.grain(self._theme))
        self._backdrop.blit(shade, plot)
        for drop in range(max(2, round(1.6 * self._scale))):
            shifted = [at + Vector2(0, drop - 0.5) for at in line]
            pygame.draw.aalines(self._backdrop, self._theme[colours.GRAPHITE], False, shifted)
        for number, point in enumerate(points, 1):
            image = badge(self._theme, str(number), round(20 * self._scale), colours.SPARK)
            self._backdrop.blit(*placed(image, self.at(point.turn, values[point.turn])))

    def draw_cursor(self, surface: Surface, turn: float) -> None:
        x, card, size = self.at(turn).x, self.card, round(18 * self._scale)
        line = (x - self._scale, card.top, max(2, 2 * self._scale), card.height)
        surface.fill(self._theme[colours.GREEN], line)
        surface.blit(*placed(chevron(self._theme, size, 90, colours.GREEN), (x, card.top + size // 5)))
