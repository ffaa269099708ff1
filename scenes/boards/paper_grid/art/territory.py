"""The hatching of each side's territory, and the tug of war between their moves left."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.i18n import tr
from game.core.state import SIDES
from game.paper_grid.endgame.count import Count
from scenes.boards.paper_grid.art.sketch import Sketch, box
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear, placed
from scenes.graphics.theme import Theme, theme_cache

BAR_HEIGHT = 24
_WIDEST = 720
_SLANTS = (-45, 45)
"""Blue's strokes rise to the right and Red's fall, on the map and in the bar. No ray runs either way."""


@theme_cache(24)
def hatching(theme: Theme, player: int, cell: int, variant: int) -> Surface:
    sketch = Sketch(theme, cell, variant)
    gap = 17.7 if sketch.detailed else 28
    sketch.hatch(box(-48, -48, 48, 48), colours.PLAYERS[player], _SLANTS[player], gap, 150, weight=3)
    return sketch.image


@theme_cache(4)
def _rope(theme: Theme, player: int, size: tuple[int, int]) -> Surface:
    """The bar as it would be if one side had all of it."""
    (width, height), colour = size, colours.PLAYERS[player]
    image = clear(size)
    image.fill((*theme[colour], 56))
    top, bottom = (0, height) if player else (height, 0)
    for x in range(-height, width, max(2, height * 3 // 7)):
        pygame.draw.line(image, theme[colour], (x, top), (x + height, bottom), max(1, round(height / 7)))
    return image


@theme_cache(2)
def _frame(theme: Theme, size: tuple[int, int], scale: float) -> Surface:
    """The bar's outline, with ticks that mark its middle."""
    tick = round(3 * scale)
    image = clear((size[0] + 4 * tick, size[1] + 2 * tick))
    bar = Rect((2 * tick, tick), size)
    ticks = [((bar.centerx, y), (bar.centerx, y + tick)) for y in (0, bar.bottom)]
    pencil.draw(theme, image, [*pencil.box(bar, scale), *ticks], pencil.Pen(width=1.5 * scale))
    return image


class CountBar:
    """A row of the backdrop, which is blank while the position is open."""

    def __init__(self, theme: Theme, backdrop: Surface, row: Rect, scale: float) -> None:
        self._theme = theme
        self._backdrop = backdrop
        self._row = row.inflate(min(-8 * scale, _WIDEST * scale - row.width), 0)
        self._scale = scale
        self._region = CachedRegion(backdrop, self._row)

    def show(self, count: Count | None) -> None:
        content = count and (count.moves, count.is_exact, count.winner)
        self._region.show(content, partial(self._paint, count))

    def _paint(self, count: Count | None) -> None:
        if not count:
            return
        counts = [tr("{side} {moves}", side=SIDES[side], moves=count.moves[side]) for side in (0, 1)]
        labels = tr("Moves left, about:"), tr("Moves left, exactly:")
        lead = max(self._percent_for(words, most=26) for words in labels)
        first, second = (self._percent_for(words, most=19) for words in counts)
        label, blue, bar, red, verdict = self._columns(lead, first, 40 - first - second, second, 60 - lead)
        self._write(labels[count.is_exact], label, colours.GRAPHITE, 0)
        for side, place in enumerate((blue, red)):
            self._write(counts[side], place, colours.PLAYERS[side], 0.2 if side else 0.8)
        self._paint_bar(bar.inflate(-6 * self._scale, -10 * self._scale), *count.moves)
        if count.winner is None:
            self._write(tr("Who runs out loses"), verdict, colours.GRAPHITE, 0.5)
        else:
            paper.highlight(self._theme, self._backdrop, verdict)
            words = tr(
                "{loser} runs out: {side} wins", loser=SIDES[1 - count.winner], side=SIDES[count.winner]
            )
            self._write(words, verdict, colours.PLAYERS[count.winner], 0.5)

    def _percent_for(self, words: str, most: int) -> int:
        """Their share of the row. A long name takes some from the bar, and a long label from the verdict."""
        width = text.font(self._theme, round(text.SMALLEST * self._scale)).width(words)
        return min(most, max(14, 2 + 100 * width // self._row.width))

    def _columns(self, *percents: int) -> list[Rect]:
        row, columns = self._row, []
        for number, percent in enumerate(percents):
            left = row.left + row.width * sum(percents[:number]) // 100
            columns.append(row.move_to(left=left, width=row.width * percent // 100))
        return columns

    def _write(self, words: str, place: Rect, colour: colours.Colour, across: float) -> None:
        text.write(self._theme, self._backdrop, words, place, 19, self._scale, colour, across)

    def _paint_bar(self, bar: Rect, blue: int, red: int) -> None:
        """A knot stands where the two shares meet."""
        theme, backdrop, scale = self._theme, self._backdrop, self._scale
        share = round(bar.width * blue / (blue + red)) if blue + red else bar.width // 2
        meeting = bar.left + share
        backdrop.blit(_rope(theme, 0, bar.size), bar, (0, 0, share, bar.height))
        backdrop.blit(_rope(theme, 1, bar.size), (meeting, bar.top), (share, 0, bar.width, bar.height))
        backdrop.blit(*placed(_frame(theme, bar.size, scale), bar.center))
        knot = Rect(0, 0, 5 * scale, bar.height + 6 * scale).move_to(center=(meeting, bar.centery))
        pygame.draw.rect(backdrop, theme[colours.GRAPHITE], knot, border_radius=round(2 * scale))
