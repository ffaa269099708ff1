"""The ruled rows on which the list of turns is written."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.i18n import Text
from game.core.state import CHANCE
from scenes.boards.remark import Remark
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear, fade
from scenes.graphics.theme import Theme, theme_cache

_ROW = 24.5
"""The least height of a row."""
_STROKE, _WORDS, _NUMBERED_WORDS = 7, 43, 56
"""From the left edge: the player's stroke, and where the words begin after a picture or a number."""
_FADED = 0.45


class Line(NamedTuple):
    turn: int
    player: int
    remark: Remark
    later: bool = False
    """Whether it comes after the position on show."""

    @property
    def colour(self) -> colours.Colour:
        return colours.GRAPHITE if self.player == CHANCE else colours.PLAYERS[self.player]


@theme_cache(8)
def _stroke(theme: Theme, player: int, height: int, scale: float) -> Surface:
    """As on the player's card, so that it is not the colour alone that tells whose turn it was."""
    ends = (0, 4 * scale), (0, height - 4 * scale)
    return pencil.stroke(theme, ends, pencil.player_pen(player, 3.6 * scale)).image


class TurnRows:
    """`margin` is the width in pixels that the words leave free on the right."""

    def __init__(self, theme: Theme, backdrop: Surface, place: Rect, scale: float, margin: int = 0) -> None:
        self._theme, self._backdrop, self._place, self._scale = theme, backdrop, place, scale
        self.count = max(1, int(place.height / scale / _ROW))
        self._row = place.height / self.count
        self._right = place.right - margin - round(4 * scale)
        self._region = CachedRegion(backdrop, place)
        self.preface: Text = ""
        """Written in place of the lines, until a key or a pad points at one."""

    def fitting(self, lines: Iterable[Line]) -> list[Line]:
        """The first of `lines`, as many as there are rows for."""
        found, room = [], self.count
        for line in lines:
            if (room := room - len(self._wrapped(line))) >= 0:
                found.append(line)
            if room <= 0:
                break
        return found

    def places(self, lines: Sequence[Line]) -> list[Rect]:
        places, row = [], 0
        for line in lines:
            top, row = round(row * self._row), row + len(self._wrapped(line))
            height = 0 if self.preface else round(row * self._row) - top
            places.append(self._place.move_to(top=self._place.top + top, height=height))
        return places

    def show(self, lines: Sequence[Line], pointed: int, current: int) -> None:
        """The turn that is `pointed` at is boxed, and the `current` one highlighted."""
        if pointed:
            self.preface = ""
        content = lines, pointed, current, self.preface
        self._region.show(content, partial(self._write, lines, pointed, current))

    def _left(self, line: Line) -> int:
        return self._place.left + round((_WORDS if line.remark.picture else _NUMBERED_WORDS) * self._scale)

    def _pixels(self, line: Line) -> int:
        """Larger text is as large as the rows allow, unless the line would then need one more."""
        usual, larger = (round(size * self._scale) for size in (text.SMALLEST, 21))
        if not self._theme.larger_text:
            return usual
        return min((larger, usual), key=lambda pixels: len(self._wrap(line, pixels)))

    def _wrap(self, line: Line, pixels: int) -> list[str]:
        return text.wrap(self._theme, str(line.remark.words), pixels, self._right - self._left(line))

    def _wrapped(self, line: Line) -> list[str]:
        rows = self._wrap(line, self._pixels(line))
        return rows if len(rows) <= self.count else text.shorten(rows, self.count)

    def _write(self, lines: Sequence[Line], pointed: int, current: int) -> None:
        theme, backdrop, scale, whole = self._theme, self._backdrop, self._scale, self._place
        if self.preface:
            text.write(theme, backdrop, self.preface, whole.inflate(-24 * scale, 0), 20, scale)
            return
        blue = theme.blend(colours.RULING, colours.CARD, 0.4)
        for row in range(1, self.count):
            rule = whole.move_to(top=whole.top + round(row * self._row), height=max(1, round(scale)))
            backdrop.fill(blue, rule)
        for line, place in zip(lines, self.places(lines), strict=True):
            if line.turn == current:
                paper.highlight(theme, backdrop, place)
            shown = not line.later or line.turn == pointed
            fade(backdrop, self._image(line, place), place, 1 if shown else _FADED)
            if line.turn == pointed:
                self._box(place.move_to(width=self._right + 4 * scale - place.left))

    def _box(self, place: Rect) -> None:
        sides = pencil.box(place.inflate(-3 * self._scale, -3 * self._scale), 0)
        self._backdrop.set_clip(self._place)
        pencil.draw(self._theme, self._backdrop, sides, pencil.Pen(width=1.8 * self._scale))
        self._backdrop.set_clip(None)

    def _image(self, line: Line, place: Rect) -> Surface:
        theme, scale, left = self._theme, self._scale, self._left(line) - place.left
        image = clear(place.size, theme[line.colour])
        if line.player != CHANCE:
            stroke = _stroke(theme, line.player, place.height, scale)
            image.blit(stroke, stroke.get_rect(center=(_STROKE * scale, place.height / 2)))
        if line.remark.picture:
            picture = line.remark.picture(theme, round(min(place.height, 28 * scale)))
            image.blit(picture, picture.get_rect(center=(left - 17 * scale, place.height / 2)))
        else:
            number = text.line(theme, f"{line.turn}.", round(text.SMALLEST * scale), colours.FAINT)
            image.blit(number, number.get_rect(midright=(left - 5 * scale, self._row / 2)))
        for row, words in enumerate(self._wrapped(line)):
            writing = text.line(theme, words, self._pixels(line), line.colour)
            for shift in range(1 + line.remark.stands_out * max(1, round(scale))):
                image.blit(writing, writing.get_rect(midleft=(left + shift, (row + 0.5) * self._row)))
        return image
