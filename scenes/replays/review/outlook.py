"""A card that shows, as the length of a bar, how well a side stands after each of two turns."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from scenes.graphics import pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear, multiply
from scenes.graphics.theme import Theme

HEIGHT = 102
_HEADING, _ROW, _LABEL = 32, 28, 112
_LEAST = 0.03
"""The part of a bar that is filled even in a lost game, so that it is seen to be a bar."""


class Bar(NamedTuple):
    label: str
    worth: float
    colour: Colour


class Outlook:
    def __init__(self, theme: Theme, backdrop: Surface, card: Rect, scale: float) -> None:
        self._theme, self._backdrop, self._scale = theme, backdrop, scale
        self._inside = card.inflate(-28 * scale, 0)
        self._write = partial(text.write, theme, backdrop, scale=scale)
        paper.index_card(theme, backdrop, card, scale, heading=_HEADING)
        self._region = CachedRegion(backdrop, card)

    def show(self, heading: str, bars: Sequence[Bar]) -> None:
        self._region.show((heading, bars), partial(self._paint, heading, bars))

    def _paint(self, heading: str, bars: Sequence[Bar]) -> None:
        inside, scale = self._inside, self._scale
        self._write(heading, inside.move_to(height=round(_HEADING * scale)), 21)
        for index, bar in enumerate(bars):
            row = Rect(
                inside.left, inside.top + (_HEADING + 2 + _ROW * index) * scale, inside.width, _ROW * scale
            )
            self._write(bar.label, row.move_to(width=round((_LABEL - 6) * scale)), 19, colour=bar.colour)
            track = row.move_to(width=row.width - round(_LABEL * scale), right=row.right)
            self._paint_bar(track.inflate(0, -11 * scale), bar)

    def _paint_bar(self, track: Rect, bar: Bar) -> None:
        theme, filled = self._theme, max(_LEAST, (bar.worth + 1) / 2)
        shade = clear(track.size)
        pygame.draw.rect(shade, (*theme[bar.colour], 230), (0, 0, track.width * filled, track.height))
        multiply(shade, pencil.grain(theme))
        self._backdrop.blit(shade, track)
        pencil.draw(
            theme, self._backdrop, pencil.box(track, self._scale), pencil.Pen(width=1.8 * self._scale)
        )
