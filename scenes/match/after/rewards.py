"""The row of notes under the photograph: the series or the round's stars, ratings, and new stickers."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.i18n import Text, lazy, tr, trn
from game.core.opponents import OPPONENTS
from game.core.state import SIDES
from game.cup.cup import STARS, Place
from game.cup.progress import Change
from game.cup.stickers import STICKERS, Sticker
from game.match.match import Match
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.sprites.stickers import sticker as sticker_picture
from scenes.graphics.sprites.trophy import star
from scenes.graphics.surfaces import placed
from scenes.graphics.timeline import overshoot

_GAP = 16
_FIRST_PRIZE, _NEXT_PRIZE, _LANDING = 0.6, 0.28, 0.3
"""Seconds."""
_STAR_NAMES = dict(zip(STARS, (lazy("Win"), lazy("No help"), lazy("Task")), strict=True))
_STICKERS_ABREAST = 3
"""More than these are smaller, and make a list."""


class _Note(NamedTuple):
    share: float
    """Of the row's width."""
    colour: Colour
    paint: Callable[[Rect], None]


class Rewards:
    """It paints the notes as it is made. New stars and stickers then land on them, one by one."""

    def __init__(
        self, scene: Scene, row: Rect, match: Match, place: Place | None, animals: dict[int, str]
    ) -> None:
        self._scene, self._match, self._px = scene, match, scene.viewport.px
        self._animals = animals
        self._news = scene.context.progress.news(match)
        self._prizes: list[tuple[Surface, Rect]] = []
        notes, left = self._notes(place), row.left
        unit = (row.width - self._px(_GAP) * (len(notes) - 1)) / sum(note.share for note in notes)
        for note in notes:
            rect = row.move_to(left=left, width=round(unit * note.share))
            lay = paper.sheet if note.colour is colours.CARD else paper.sticky_note
            lay(scene.theme, scene.backdrop, rect, scene.viewport.scale, note.colour, 5)
            note.paint(rect.inflate(-self._px(20), -self._px(10)))
            left = rect.right + self._px(_GAP)

    def _notes(self, place: Place | None) -> list[_Note]:
        news, first = self._news, partial(self._paint_stars, place) if place else self._paint_series
        notes = [_Note(1.15 if place else 1, colours.CARD, first)]
        if news and (self._match.remote is None):
            several = len(news) > 1 and isinstance(news[0].rating, Change)
            notes.append(
                _Note(
                    1.6 if several else 1,
                    colours.CARD,
                    self._paint_ratings if several else self._paint_rating,
                )
            )
        keys = {key for one in news for key in one.stickers}
        if stickers := [sticker for sticker in STICKERS if sticker.key in keys]:
            share = 0.45 + 0.4 * min(len(stickers), _STICKERS_ABREAST)
            notes.append(_Note(share, colours.YELLOW_NOTE, partial(self._paint_stickers, stickers)))
        return notes

    def _band(self, note: Rect, top: float, height: float, column: int = 0, columns: int = 1) -> Rect:
        width = note.width // columns
        return Rect(note.left + column * width, note.top + self._px(top), width, self._px(height))

    def _caption_height(self, captions: Sequence[Text], width: int) -> int:
        """That of one line, or of two if any caption needs them."""
        theme, pixels = self._scene.theme, self._px(text.SMALLEST)
        return 26 if all(len(text.wrap(theme, str(one), pixels, width)) == 1 for one in captions) else 46

    def _title(self, note: Rect, words: str) -> None:
        self._scene.write(words, self._band(note, 0, 28), 22, across=0.5)

    def _paint_series(self, note: Rect) -> None:
        match, write = self._match, self._scene.write
        series = match.series.after(match.outcome)
        played = trn("Wins after {count} match", "Wins after {count} matches", sum(series))
        self._title(note, played)
        roomy = note.width > self._px(600)  # enough for a face at each end
        figures = note.inflate(self._px(340) - note.width, 0) if roomy else note
        for side, colour in enumerate(colours.PLAYERS):
            name = match.seats[side].label if len(match.seats_of(side)) == 1 else SIDES[side]
            write(name, self._band(figures, 92, 26, side, 2), 21, colour, 0.5)
            write(str(series[side]), self._band(figures, 26, 68, side, 2), 56, colour, 0.5)
            if roomy:
                lead = series[side] - series[1 - side]
                mood = Mood.GLOATING if lead > 0 else Mood.THINKING if lead else Mood.CALM
                face = portrait(self._scene.theme, self._animals[side], self._px(112), mood, side)
                x = figures.right + self._px(70) if side else figures.left - self._px(70)
                self._scene.backdrop.blit(*placed(face, (x, note.centery)))
        write("–", self._band(note, 26, 68), 44, colours.FAINT, 0.5)

    def _paint_stars(self, place: Place, note: Rect) -> None:
        scene, news = self._scene, self._news[0]
        self._title(note, tr("Round {number}", number=place.number))
        owned = scene.context.progress.of(news.name).stars_of(place.round.key)
        for column, kind in enumerate(STARS):
            at, gold = self._band(note, 28, 64, column, 3).center, star(scene.theme, self._px(66), True)
            had = kind in owned - news.stars
            scene.backdrop.blit(*placed(gold if had else star(scene.theme, self._px(66), False), at))
            self._prizes += [placed(gold, at)] * (kind in news.stars)
            colour = colours.GRAPHITE if kind in owned else colours.FAINT
            caption = self._band(note, 92, 26, column, 3).inflate(self._px(10), 0)
            scene.write(_STAR_NAMES[kind], caption, 19, colour, 0.5)

    def _paint_rating(self, note: Rect) -> None:
        news, write = self._news[0], self._scene.write
        if isinstance(news.rating, Change):
            self._title(note, tr("Your rating") if news.rating.before.matches else tr("Your first rating"))
            words = tr("About as strong as {name}", name=OPPONENTS[news.rating.after.opponent].name)
            height = self._caption_height([words], note.width)
            self._write_change(news.rating, self._band(note, 26, 94 - height), 82 - height)
            write(words, self._band(note, 118 - height, height), 19, colours.FAINT, 0.5)
            return
        rating = self._scene.context.progress.of(news.name).rating(self._match.game.key)
        alone = len(self._match.people) == 1 and rating.matches
        self._title(
            note, tr("Your rating stays {points}", points=rating.points) if alone else tr("Not rated")
        )
        write(news.rating, self._band(note, 32, 82), 22, colours.FAINT, 0.5)

    def _paint_ratings(self, note: Rect) -> None:
        self._title(note, tr("Ratings"))
        height = 92 / len(self._news)
        for row, news in enumerate(self._news):
            assert isinstance(news.rating, Change)
            line, width = self._band(note, 27 + row * height, height), self._px(140 if height > 30 else 104)
            name = line.move_to(width=line.width - width)
            figures = line.move_to(left=name.right, width=width)
            self._scene.write(
                self._match.seats[news.seat].label,
                name,
                min(26, round(height * 0.8)),
                colours.PLAYERS[news.seat % 2],
            )
            self._write_change(news.rating, figures, min(30, round(height * 0.8)))

    def _write_change(self, change: Change, box: Rect, size: int) -> None:
        if not change.before.matches:  # there was no rating to gain on
            self._scene.write(str(change.after.points), box, size, across=0.5)
            return
        gain, split = change.after.points - change.before.points, round(box.width * 0.56)
        self._scene.write(str(change.after.points), box.move_to(width=split), size, across=1)
        rest = box.move_to(
            left=box.left + split + self._px(size / 6), width=box.width - split - self._px(size / 6)
        )
        colour = colours.GREEN if gain > 0 else colours.WARNING if gain else colours.FAINT
        self._scene.write(f"{gain:+}".replace("-", "–"), rest, max(text.SMALLEST, round(size * 0.6)), colour)

    def _paint_stickers(self, stickers: Sequence[Sticker], note: Rect) -> None:
        count = len(stickers)
        self._title(note, trn("{count} new sticker", "{count} new stickers", count))
        height = self._caption_height([sticker.name for sticker in stickers], note.width // count)
        for number, sticker in enumerate(stickers):
            if count <= _STICKERS_ABREAST:
                picture = self._band(note, 26, 94 - height, number, count)
                name = self._band(note, 118 - height, height, number, count)
            else:
                picture, name = self._listed(note, number, count)
            image = sticker_picture(self._scene.theme, sticker.key, picture.height)
            self._prizes.append(placed(image, picture.center))
            self._scene.write(sticker.name, name, 19, across=0.5 * (count <= _STICKERS_ABREAST))

    def _listed(self, note: Rect, number: int, count: int) -> tuple[Rect, Rect]:
        """The places of a small sticker and of its name beside it, in a list of two columns."""
        (row, column), height = divmod(number, 2), 92 / ceil(count / 2)
        cell = self._band(note, 27 + row * height, height, column, 2)
        indent = cell.height + self._px(3)
        return cell.move_to(width=cell.height), cell.move_to(
            left=cell.left + indent, width=cell.width - indent
        )

    def update(self, before: float, now: float) -> None:
        """The times are the page's age."""
        redraw.moving(before < _FIRST_PRIZE + len(self._prizes) * _NEXT_PRIZE + _LANDING)
        for number in range(len(self._prizes)):
            if before <= _FIRST_PRIZE + number * _NEXT_PRIZE < now:
                self._scene.context.speaker.play("sticker")

    def draw(self, surface: Surface, age: float) -> None:
        for number, (image, place) in enumerate(self._prizes):
            part = (age - _FIRST_PRIZE - number * _NEXT_PRIZE) / _LANDING
            if part >= 1 or self._scene.theme.reduced_motion:
                surface.blit(image, place)
            elif part > 0:
                surface.blit(*placed(pygame.transform.scale_by(image, overshoot(part)), place.center))
