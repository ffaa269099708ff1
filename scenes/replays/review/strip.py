"""The row of cards under a review's board: which turning point this is, and its steps."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from scenes.boards.remark import Picture
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import badge, chevron
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme

_ARROW, _COUNTER, _GAP, _SHADOW = 36, 104, 18, 12


class Card(NamedTuple):
    label: str
    caption: str
    colour: Colour = colours.GRAPHITE
    picture: Picture | None = None


class Strip:
    def __init__(self, theme: Theme, backdrop: Surface, area: Rect, scale: float) -> None:
        self._theme, self._backdrop, self._area, self._scale = theme, backdrop, area, scale
        self._write = partial(text.write, theme, backdrop, scale=scale)
        self._region = CachedRegion(backdrop, area.inflate(2 * _SHADOW * scale, 2 * _SHADOW * scale))
        self.arrow = area.move_to(width=round(_ARROW * scale))
        """The place of the button that goes back."""
        self._counter = Rect(self.arrow.right + 6 * scale, area.top, _COUNTER * scale, area.height)

    def place(self, index: int, cards: int) -> Rect:
        area, gap, left = self._area, _GAP * self._scale, self._counter.right + 10 * self._scale
        pitch = (area.right - left + gap) / cards
        return Rect(left + index * pitch, area.top, pitch - gap, area.height)

    def show(self, counter: Card | None, cards: Sequence[Card], current: int) -> None:
        self._region.show((counter, cards, current), partial(self._paint, counter, cards, current))

    def _paint(self, counter: Card | None, cards: Sequence[Card], current: int) -> None:
        theme, backdrop, scale = self._theme, self._backdrop, self._scale
        if counter:
            paper.index_card(theme, backdrop, self._counter, scale)
            self._write_card(counter, self._counter.inflate(-10 * scale, 0), across=0.5)
        for index, card in enumerate(cards):
            rect = self.place(index, len(cards))
            if index == current:
                paper.sticky_note(theme, backdrop, rect, scale, colours.YELLOW_NOTE)
            else:
                paper.index_card(theme, backdrop, rect, scale)
            words = rect.inflate(-16 * scale, 0)
            if len(cards) > 1:
                paint = colours.SPARK if index == current else colours.WHITE
                number = badge(theme, str(index + 1), round(24 * scale), paint)
                backdrop.blit(*placed(number, (rect.left + 19 * scale, rect.top + 18 * scale)))
            if index:
                arrow = chevron(theme, round(18 * scale), 0, colours.WHITE)
                backdrop.blit(*placed(arrow, (rect.left - _GAP * scale / 2, rect.centery)))
            used = self._write_card(card, words, indent=round(28 * scale) * (len(cards) > 1))
            if index == current:
                backdrop.fill(theme[card.colour], (used.left, used.bottom - scale, used.width, 2 * scale))

    def _write_card(self, card: Card, rect: Rect, across: float = 0, indent: int = 0) -> Rect:
        """Returns the place of the label."""
        top = Rect(rect.left + indent, rect.top + 2 * self._scale, rect.width - indent, 30 * self._scale)
        below = Rect(rect.left, top.bottom, rect.width, rect.bottom - top.bottom)
        if card.picture:
            picture, room = card.picture(self._theme, round(26 * self._scale)), round(30 * self._scale)
            self._backdrop.blit(picture, picture.get_rect(midleft=below.midleft))
            below = below.move_to(width=below.width - room, right=below.right)
        self._write(card.caption, below, 19, across=across)
        return self._write(card.label, top, 22, colour=card.colour, across=across)
