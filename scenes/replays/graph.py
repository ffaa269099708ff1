"""The timeline under a replay, with the review's graph and its turning points."""

from collections.abc import Mapping, Sequence
from math import ceil

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.cpu.chances import Chances
from game.cpu.review import Review
from game.match.seats import side_name
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import badge, chevron
from scenes.graphics.surfaces import clear, multiply, placed
from scenes.graphics.theme import Theme

_LABELS, _WIDEST_LABELS, _BESIDE_NAME = 132, 280, 84
"""The labels' width grows with the sides' names."""
_HATCH = 8
_BADGE = 20
_MOST_POINTS = 150
"""The line of a longer match skips turns, so that it is still drawn within a frame."""


class Graph:
    """The line rises as Blue does better.

    With `chances` it splits the card between the sides, each as likely to win as its share is tall.
    Otherwise it is the review's lead, which is no per cent: Blue's is above the middle, and Red's below.
    """

    def __init__(
        self, theme: Theme, backdrop: Surface, card: Rect, scale: float, review: Review, chances: Chances
    ) -> None:
        self._theme, self._backdrop, self._scale = theme, backdrop, scale
        self._review, self._chances = review, chances
        self._turns = max(1, review.match.turn_count)
        self.card = card
        paper.index_card(theme, backdrop, card, scale)
        self._names = [side_name(review.match.seats, side) for side in (0, 1)]
        widest = max(text.line(theme, name, round(22 * scale)).width for name in self._names) / scale
        self._labels = card.move_to(width=min(max(_LABELS, widest + _BESIDE_NAME), _WIDEST_LABELS) * scale)
        area = Rect(self._labels.topright, (card.width - self._labels.width, card.height))
        self._plot = area.inflate(-26 * scale, -12 * scale)
        self._label_region, self._plot_region = (CachedRegion(backdrop, one) for one in (self._labels, area))

    def at(self, turn: float, value: float = 0) -> Vector2:
        plot = self._plot
        return Vector2(plot.left + plot.width * turn / self._turns, plot.centery - value * plot.height / 2)

    def turn_at(self, x: float) -> int:
        return max(0, min(self._turns, round((x - self._plot.left) / self._plot.width * self._turns)))

    def show(self, turn: float) -> None:
        """`turn` is how many have been played, and may have a part of the next."""
        labels = self.labels(turn)
        self._label_region.show(labels, lambda: self._write(labels))
        changes = self._chances.done if self._chances.known else self._review.changes
        self._plot_region.show((changes, len(self._review.points)), self._paint)

    def labels(self, turn: float) -> list[tuple[int, str]]:
        """Each side and its words, from the top down."""
        if not self._chances.known:
            return [(side, tr("{side} ahead", side=self._names[side])) for side in (0, 1)]
        if not self._chances.done:
            return []
        blue = round(100 * self._chances.values[int(turn)])
        shares = (1, 100 - blue), (0, blue)
        return [(side, tr("{side} {chance}%", side=self._names[side], chance=part)) for side, part in shares]

    def _write(self, labels: Sequence[tuple[int, str]]) -> None:
        scale, size = self._scale, 28 if self._chances.known else 20
        box = self._labels.inflate(-8 * scale, -4 * scale).move(8 * scale, 0)
        for row, (side, words) in enumerate(labels):
            half = Rect(box.left, box.top + row * box.height / 2, box.width - 4 * scale, box.height / 2)
            text.write(self._theme, self._backdrop, words, half, size, scale, colours.PLAYERS[side])

    def _values(self) -> Mapping[int, float]:
        """By turn, from -1 at the bottom to 1 at the top."""
        if self._chances.known:
            return {turn: 2 * chance - 1 for turn, chance in enumerate(self._chances.values)}
        return self._review.values

    def _paint(self) -> None:
        values, plot, scale = self._values(), self._plot, self._scale
        turns = sorted(values)
        turns = [*turns[: -1 : ceil(len(turns) / _MOST_POINTS) or 1], *turns[-1:]]
        line = [self.at(turn, values[turn]) for turn in turns]
        if len(line) > 1:
            self._shade(line, 0)
            self._shade(line, 1)
        middle = pencil.dashes(plot.midleft, plot.midright, 9 * scale)
        pencil.draw(self._theme, self._backdrop, middle, pencil.Pen(colours.FAINT, 1.4 * scale))
        if len(line) > 1:
            pencil.draw(self._theme, self._backdrop, [line], pencil.Pen(colours.GRAPHITE, 2.6 * scale))
        taken = [self._write_title()] if self._chances.known else []
        for number, point in enumerate(self._review.in_match_order if values else (), 1):
            taken.append(self._pin(number, self.at(point.turn, values[point.turn]), taken))

    def _shade(self, line: Sequence[Vector2], side: int) -> None:
        """The sides are hatched opposite ways, so that they differ in more than colour."""
        plot, ink, split = self._plot, self._theme[colours.PLAYERS[side]], self._chances.known
        shade, mask = clear(plot.size), clear(plot.size)
        shade.fill((*ink, 75))
        for x in range(-plot.height, plot.width, round(_HATCH * self._scale)):
            ends = (x + side * plot.height, plot.height), (x + (1 - side) * plot.height, 0)
            pygame.draw.aaline(shade, (*ink, 200), *ends, max(1, round(1.2 * self._scale)))
        edge = (plot.bottom, plot.top)[side] if split else plot.centery
        outline = [*line, Vector2(line[-1].x, edge), Vector2(line[0].x, edge)]
        if not split:
            mask.set_clip((0, side * plot.height // 2, plot.width, plot.height // 2 + 1))
        pygame.draw.polygon(mask, colours.WHITE, [at - plot.topleft for at in outline])
        multiply(shade, mask)
        multiply(shade, pencil.grain(self._theme))
        self._backdrop.blit(shade, plot)

    def _write_title(self) -> Rect:
        """In the corner, which the line is far from when a match begins."""
        scale, blank = self._scale, self._theme[colours.CARD]
        words = text.line(self._theme, tr("Chance of winning"), round(text.SMALLEST * scale))
        patch = words.get_rect().inflate(12 * scale, -2 * scale)
        patch.topleft = self._plot.left, self._plot.top - round(3 * scale)
        pygame.draw.rect(self._backdrop, blank, patch, border_bottom_right_radius=round(8 * scale))
        self._backdrop.blit(*placed(words, patch.center))
        return patch

    def _pin(self, number: int, spot: Vector2, taken: Sequence[Rect]) -> Rect:
        """A turning point's number, tied to its spot on the line, where it hides the least."""
        theme, scale, plot = self._theme, self._scale, self._plot
        image = badge(theme, str(number), round(_BADGE * scale), colours.SPARK)
        rows = plot.bottom - 7 * scale, plot.top + 7 * scale, plot.centery
        places = [image.get_rect(center=(spot.x, y)) for y in rows]
        place = min(places, key=lambda one: (one.collidelist(taken) >= 0, one.collidepoint(spot)))
        pygame.draw.line(self._backdrop, theme[colours.GRAPHITE], spot, place.center, max(1, round(scale)))
        pygame.draw.aacircle(self._backdrop, theme[colours.GRAPHITE], spot, 3.2 * scale)
        self._backdrop.blit(image, place)
        return place

    def draw_cursor(self, surface: Surface, turn: float) -> None:
        x, card, size = self.at(turn).x, self.card, round(18 * self._scale)
        line = (x - self._scale, card.top, max(2, 2 * self._scale), card.height)
        surface.fill(self._theme[colours.GREEN], line)
        surface.blit(*placed(chevron(self._theme, size, 90, colours.GREEN), (x, card.top + size // 5)))
