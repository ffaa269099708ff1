"""The hatching of each side's territory, and the tug of war between their moves left."""

from functools import partial

from pygame import Rect, Surface

from game.core.i18n import tr
from game.core.state import SIDES
from game.paper_grid.endgame.count import Count
from scenes.boards.paper_grid.sketch import Sketch, box
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear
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
    strokes = [((x, top), (x + height, bottom)) for x in range(-height, width, max(2, height * 3 // 7))]
    pencil.draw(theme, image, strokes, pencil.Pen(colour, max(1.3, height / 8)))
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
        label, blue, bar, red, verdict = self._columns(42, 7, 18, 6, 27)
        self._write(_label(count), label, colours.GRAPHITE, 0)
        self._write(str(SIDES[0]), blue, colours.BLUE, 0.8)
        self._write(str(SIDES[1]), red, colours.RED, 0.3)
        self._paint_bar(bar.inflate(-6 * self._scale, -10 * self._scale), *count.moves)
        if count.winner is None:
            self._write(tr("Not yet decided"), verdict, colours.FAINT, 0.5)
        else:
            paper.highlight(self._theme, self._backdrop, verdict)
            words = tr("Decided: {side} wins", side=SIDES[count.winner])
            self._write(words, verdict, colours.PLAYERS[count.winner], 0.5)

    def _columns(self, *percents: int) -> list[Rect]:
        row, columns = self._row, []
        for number, percent in enumerate(percents):
            left = row.left + row.width * sum(percents[:number]) // 100
            columns.append(row.move_to(left=left, width=row.width * percent // 100))
        return columns

    def _write(self, words: str, place: Rect, colour: colours.Colour, across: float) -> None:
        text.write(self._theme, self._backdrop, words, place, 19, self._scale, colour, across)

    def _paint_bar(self, bar: Rect, blue: int, red: int) -> None:
        """The knot is where the two shares meet, and the ticks mark the middle."""
        theme, backdrop, scale = self._theme, self._backdrop, self._scale
        share = round(bar.width * blue / (blue + red)) if blue + red else bar.width // 2
        knot, tick = bar.left + share, 3 * scale
        backdrop.blit(_rope(theme, 0, bar.size), bar, (0, 0, share, bar.height))
        backdrop.blit(_rope(theme, 1, bar.size), (knot, bar.top), (share, 0, bar.width, bar.height))
        ticks = [((bar.centerx, y), (bar.centerx, y + tick)) for y in (bar.top - tick, bar.bottom)]
        backdrop.set_clip(self._row)
        pencil.draw(theme, backdrop, [*pencil.box(bar, scale), *ticks], pencil.Pen(width=1.5 * scale))
        pencil.draw(
            theme,
            backdrop,
            [((knot, bar.top - tick), (knot, bar.bottom + tick))],
            pencil.Pen(width=4 * scale),
        )
        backdrop.set_clip(None)


def _label(count: Count) -> str:
    blue, red = count.moves
    if count.is_exact:
        return tr("Moves left: exactly {blue} against {red}", blue=blue, red=red)
    return tr("Moves left: about {blue} against {red}", blue=blue, red=red)
