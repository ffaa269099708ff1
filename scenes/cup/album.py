"""The album: the chosen name's stickers, and the places that wait for the rest."""

from functools import partial
from math import sin, tau

import pygame
from pygame import Rect, Surface

from game.core.i18n import Text, lazy, tr
from game.cup.stickers import STICKERS, Sticker
from game.registry import GAMES
from scenes.cup.name_button import name_button
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import redraw, reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.stickers import empty_place, sticker
from scenes.graphics.surfaces import placed
from scenes.ui.widgets import Region

_ANY_GAME = lazy("Any game")
_TOP, _HEIGHT = 108, 556
_LEFT, _WIDTH = 166, 786
"""Of the rows of stickers, in layout units."""
_WOBBLE_SECONDS = 0.5


def _rows() -> dict[Text, list[Sticker]]:
    rows: dict[Text, list[Sticker]] = {}
    for one in STICKERS:
        rows.setdefault(GAMES[one.game].title if one.game else _ANY_GAME, []).append(one)
    return rows


class AlbumScene(Scene):
    """The card at the side shows the sticker that has the focus. A press makes it wobble."""

    draws_in_build = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows = _rows()
        self.chosen = next((one for one in STICKERS if self._owned[-1:] == [one.key]), STICKERS[0])
        self.focus.key = self.chosen.key
        self._wobble = 0.0

    @property
    def _owned(self) -> list[str]:
        return self.context.progress.player.stickers

    def paint(self) -> None:
        super().paint()
        rect, scale = self.viewport.rect, self.viewport.scale
        paper.page(self.theme, self.backdrop, rect(20, _TOP - 8, 944, _HEIGHT + 16), scale)
        self.heading(tr("Sticker album"))
        self.index_card(rect(982, _TOP - 8, 278, _HEIGHT + 16), heading=64)

    def build(self) -> None:
        self.back_button()
        name_button(self, 1003, 28)
        rect = self.viewport.rect
        height, width = _HEIGHT / len(self._rows), _WIDTH / max(map(len, self._rows.values()))
        for row, (title, stickers) in enumerate(self._rows.items()):
            top = _TOP + row * height
            self._write_row(title, stickers, top, height)
            for column, one in enumerate(stickers):
                self._stick(one, rect(_LEFT + column * width, top + 2, width - 2, height - 6))
        self._write_total()
        self._card = CachedRegion(self.backdrop, rect(982, _TOP - 8, 278, 480))
        self._show_chosen()

    def _count(self, stickers: list[Sticker]) -> int:
        return sum(one.key in self._owned for one in stickers)

    def _write_row(self, title: Text, stickers: list[Sticker], top: float, height: float) -> None:
        rect, middle, count = self.viewport.rect, top + height / 2, self._count(stickers)
        self.write(title, rect(68, middle - 48, 96, 60), 23, across=0.5, down=1)
        words = tr("{count} of {total}", count=count, total=len(stickers))
        used = self.write(words, rect(68, middle + 14, 96, 26), 19, colours.FAINT, 0.5)
        if count == len(stickers):
            paper.highlight(self.theme, self.backdrop, used.inflate(self.viewport.px(14), 0))
        if top > _TOP:
            rule = rect(72, top - 2, _LEFT + _WIDTH - 72, 0).move_to(height=max(1, self.viewport.px(1)))
            self.backdrop.fill(self.theme[colours.RULING], rule)

    def _stick(self, one: Sticker, place: Rect) -> None:
        caption = place.move_to(height=self.viewport.px(24), bottom=place.bottom)
        size, owned = min(place.width, place.height - caption.height), one.key in self._owned
        image = self._picture(one, size)
        self.backdrop.blit(image, image.get_rect(midbottom=caption.midtop))
        self.write(one.name, caption, 18, colours.GRAPHITE if owned else colours.FAINT, 0.5)
        self.focus.add(Region(one.key, place, partial(self._poke, one), label=one.name))

    def _picture(self, one: Sticker, size: int) -> Surface:
        return (sticker if one.key in self._owned else empty_place)(self.theme, one.key, size)

    def _write_total(self) -> None:
        """In words, and as a bar that fills up."""
        rect, count = self.viewport.rect, self._count(list(STICKERS))
        words = tr("{count} of {total} collected", count=count, total=len(STICKERS))
        full = count == len(STICKERS)
        self.write(tr("The album is full!") if full else words, rect(998, 594, 246, 32), 23, across=0.5)
        bar, radius = rect(1002, 632, 238, 20), self.viewport.px(6)
        if count:
            filled = bar.move_to(width=bar.width * count // len(STICKERS))
            pygame.draw.rect(self.backdrop, self.theme[colours.GREEN], filled, border_radius=radius)
        pygame.draw.rect(self.backdrop, self.theme[colours.GRAPHITE], bar, self.viewport.px(2), radius)

    def _poke(self, one: Sticker) -> None:
        self.context.speaker.play("sticker" if one.key in self._owned else "land")
        self._wobble = 0 if self.theme.reduced_motion else _WOBBLE_SECONDS

    def _show_chosen(self) -> None:
        self.chosen = next((one for one in STICKERS if one.key == self.focus.key), self.chosen)
        self._card.show(self.chosen, self._write_card)

    def _write_card(self) -> None:
        rect, one = self.viewport.rect, self.chosen
        self._large = self._picture(one, self.viewport.px(240))
        self.write(one.name, rect(994, _TOP, 254, 52), 36, across=0.5)
        owned = one.key in self._owned
        heading = tr("You did it!") if owned else tr("How to earn it")
        self.write(heading, rect(994, 420, 254, 34), 22, colours.GREEN if owned else colours.FAINT, 0.5)
        self.write(one.task, rect(996, 456, 250, 122), 25, across=0.5, down=0)

    @reports_changes
    def update(self, seconds: float) -> None:
        redraw.moving(self._wobble)
        self._wobble = max(0, self._wobble - seconds)
        self._show_chosen()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        image, left = self._large, self._wobble / _WOBBLE_SECONDS
        if left:
            image = pygame.transform.rotozoom(image, 12 * left * sin(2 * tau * left), 1)
        surface.blit(*placed(image, self.viewport.rect(982, 174, 278, 240).center))
