"""Gives the people in a match their stickers as they earn them, and shows each one landing."""

from collections import deque
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import Text, tr
from game.cup.stickers import STICKERS, Sticker, earned
from scenes.framework.context import Context
from scenes.graphics import colours, text
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.stickers import sticker
from scenes.graphics.surfaces import fade, placed
from scenes.graphics.theme import Theme, theme_cache
from scenes.match.controller import MatchController
from scenes.ui.widgets import note_image

_FALL, _FADE = 0.3, 0.3
_STAY, _STAY_IN_A_QUEUE = 5.0, 2.2
"""Seconds."""
_SPARKS = 0.5
"""The seconds for which sparks fly from a sticker that has landed."""


class Landing(NamedTuple):
    sticker: Sticker
    name: str
    """Whose it is, if more than one person plays here."""


class StickerDesk:
    """It takes no input, and draws only in the room that it is given."""

    def __init__(self, controller: MatchController, context: Context) -> None:
        self._controller, self._context, self._match = controller, context, controller.match
        self._changes = controller.changes
        self._known = set(self._new_stickers())
        self._waiting: deque[Landing] = deque()
        self.shown: Landing | None = None
        self._age = self._leaves_at = 0.0

    def update(self, seconds: float) -> None:
        controller = self._controller
        if self._changes != controller.changes and not controller.playing_out:
            self._changes = controller.changes
            self._award()
        before, self._age = self._age, self._age + seconds
        if self.shown and before < _FALL <= self._age:
            self._context.speaker.play("sticker")
        if self._waiting:
            self._leaves_at = min(self._leaves_at, max(_STAY_IN_A_QUEUE, self._age + _FADE))
        redraw.moving(self.shown and not _FALL + _SPARKS < self._age < self._leaves_at - _FADE)
        if self._age >= self._leaves_at:
            self.shown = None
        if self._waiting and not self.shown and controller.at_rest:
            self.shown, self._age, self._leaves_at = self._waiting.popleft(), 0, _STAY
            redraw.moving()

    def _award(self) -> None:
        """The end of a match awards stickers too, so the news is read from the progress itself."""
        match = self._match
        for side in {seat % 2 for seat in match.people}:
            self._context.progress.award(match, side, (one.key for one in earned(match, side)))
        for seat, new in self._new_stickers():
            if (seat, new) not in self._known:
                self._known.add((seat, new))
                self._waiting.append(Landing(new, match.seats[seat].label if len(match.people) > 1 else ""))

    def _new_stickers(self) -> list[tuple[int, Sticker]]:
        """Those that this match has brought, each with its owner's seat. A game's own come first."""
        everybody = self._context.progress.news(self._match)
        return [(news.seat, one) for news in everybody for one in STICKERS[::-1] if one.key in news.stickers]

    def draw(self, surface: Surface, room: Rect, scale: float) -> None:
        if not self.shown:
            return
        theme, age = self._context.theme, self._age
        opacity = min(age / _FALL, (self._leaves_at - age) / _FADE)
        fade(surface, *placed(_label(theme, self.shown, room.size, scale), room.center), opacity)
        image = sticker(theme, self.shown.sticker.key, _sticker_size(room, scale))
        centre = Vector2(room.left + image.width / 2, room.centery)
        if age < _FALL and not theme.reduced_motion:
            height = 1 - (age / _FALL) ** 2
            image = pygame.transform.rotozoom(image, 35 * height, 1 + 0.25 * height)
            centre.x += 130 * scale * height
        elif age < _FALL + _SPARKS and not theme.reduced_motion:
            _draw_sparks(theme, surface, centre, image.width, (age - _FALL) / _SPARKS)
        fade(surface, *placed(image, centre), 2 * opacity if age < _FALL else opacity)


def _sticker_size(label: Rect, scale: float) -> int:
    return min(label.height, round(136 * scale))


@theme_cache(1)
def _label(theme: Theme, landing: Landing, size: tuple[int, int], scale: float) -> Surface:
    """The note that a sticker lands on. It says what the sticker is for, if there is room."""
    image = note_image(theme, "", size, scale, colours.GREEN_NOTE).copy()
    note = Rect((0, 0), size).move_to(center=image.get_rect().center)
    heading = tr("For {name}!", name=landing.name) if landing.name else tr("New sticker!")
    left = note.left + _sticker_size(note, scale)
    width, spare = note.right - left - round(6 * scale), min(104, round(note.height / scale) - 66)
    rows: list[tuple[Text, int, int]] = [(heading, 19, 24), (landing.sticker.name, 28, 34)]
    pixels = round(text.SMALLEST * scale)
    lines = text.wrap(theme, str(landing.sticker.task), pixels, width)
    if len(lines) * text.leading(pixels) < int(spare * scale):
        rows.append((landing.sticker.task, 20, spare))
    top = note.centery - sum(row[2] for row in rows) * scale / 2
    for words, font_size, height in rows:
        box = Rect(left, top, width, height * scale)
        text.write(theme, image, words, box, font_size, scale, across=0.5)
        top = box.bottom
    return image


def _draw_sparks(theme: Theme, surface: Surface, centre: Vector2, size: int, part: float) -> None:
    for number in range(10):
        way = Vector2(size, 0).rotate(36 * number + 10)
        paint = (colours.SPARK, colours.WHITE, colours.FLAME)[number % 3]
        pygame.draw.circle(
            surface, theme[paint], centre + way * (0.38 + 0.2 * part**0.5), size * 0.05 * (1 - part)
        )
