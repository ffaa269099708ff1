"""A side's card in the panel: its players, which of them is to move, and how it stands."""

from collections.abc import Container
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.animals import ANIMALS
from game.core.i18n import Text, lazy, tr
from game.core.opponents import OPPONENTS
from game.match.match import Match
from game.match.seats import own_animal
from scenes.boards.board import Board
from scenes.boards.standing import Meter, Score, Standing
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.animals import animal
from scenes.graphics.sprites.battery import draw_battery
from scenes.graphics.sprites.marks import mark
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.theme import Theme
from scenes.match.rank_face import Face, Faces, draw_speech

LEFT, WIDTH = 960, 306
HEIGHT, _PARTNER, _RANK_PORTRAIT = 72, 48, 90
_IN_PLAY, _RESTING = lazy("plays for now"), lazy("takes over next")


class _Player(NamedTuple):
    name: str
    job: Text
    due: bool
    face: Face | None


class SideCard:
    """It is painted on the backdrop as it is made. Partners have a row each, and a rank a row to talk."""

    def __init__(
        self,
        match: Match,
        board: Board,
        side: int,
        top: int,
        theme: Theme,
        backdrop: Surface,
        viewport: Viewport,
    ) -> None:
        self._board, self._side, self._top, self._colour = board, side, top, colours.PLAYERS[side]
        self._theme, self._backdrop, self._viewport = theme, backdrop, viewport
        self._write = partial(text.write, theme, backdrop, scale=viewport.scale)
        self._shared = len(match.seats_of(side)) > 1
        self._speaks = not self._shared and match.seats[side].kind in OPPONENTS
        self.height = HEIGHT + _PARTNER * (self._shared or self._speaks)
        card = self._place(0, 0, WIDTH, self.height)
        paper.index_card(theme, backdrop, card, viewport.scale, spacing=97 * self._shared)
        self._paint_portraits(match)
        self._region = CachedRegion(backdrop, card)

    def _place(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._viewport.rect(LEFT + x, self._top + y, width, height, across=1)

    def _paint_portraits(self, match: Match) -> None:
        metered = isinstance(self._board.standing(self._side), Meter)
        size = _PARTNER if self._shared else 42 if metered else 66  # a meter needs the card's whole width
        self._size = size = _RANK_PORTRAIT if self._speaks else size
        self._indent = size + (10 if size <= _PARTNER or self._speaks else 4)
        for row, seat in enumerate(match.seats_of(self._side)):
            if match.seats[seat].kind in OPPONENTS:
                continue  # its portrait changes
            if picture := self._portrait(match, seat, self._viewport.px(size)):
                self._backdrop.blit(picture, self._portrait_place(row))
            else:
                sample, self._indent = self._place(14, 12, 0, 48), 30
                pen = pencil.player_pen(self._side, 7 * self._viewport.scale)
                pencil.draw(self._theme, self._backdrop, [(sample.topleft, sample.bottomleft)], pen)

    def _portrait_place(self, row: int) -> Rect:
        return self._place(2, 3 + (self._size - 1) * row, self._size, self._size)

    def _portrait(self, match: Match, seat: int, size: int) -> Surface | None:
        """Where the pieces are animals, a side's first seat has the face of its team."""
        chosen = own_animal(match.seats, seat)
        if chosen in ANIMALS and not (match.game.team_animals and seat == self._side):
            return animal(self._theme, chosen, self._side, size)
        return self._board.portrait(self._side, size)

    def show(self, match: Match, board: Board, pads: Container[int], faces: Faces) -> None:
        """`board` may have taken the place of the one that it was made with."""
        self._board = board
        players = [self._player(match, seat, pads, faces) for seat in match.seats_of(self._side)]
        standing = self._board.standing(self._side)
        self._region.show((players, standing), partial(self._write_card, players, standing))

    def _player(self, match: Match, seat: int, pads: Container[int], faces: Faces) -> _Player:
        name, jobs = match.seats[seat].label, match.jobs(self._side)
        if match.remote is not None and seat in match.people:
            name = tr("{name} (you)", name=name)
        elif seat in pads:
            name = tr("{name} (pad)", name=name)
        job = (
            jobs.titles[seat // 2]
            if jobs
            else _IN_PLAY
            if match.active_seat(self._side) == seat
            else _RESTING
        )
        due = match.seat is not None and match.due == seat and not self._board.hurried
        shown = job if self._shared and not match.outcome else ""
        return _Player(name, shown, due, faces.of(match, self._board, seat))

    def _write_card(self, players: list[_Player], standing: Standing) -> None:
        self._draw_faces(players)
        width = 230 - self._indent
        box = self._place(self._indent, 6, width, 34)
        if isinstance(standing, Score):
            self._write_score(standing)
        else:
            self._draw_meter(standing)
            box.width = self._write_reading(standing).left - self._viewport.px(10) - box.left
        if not self._shared:
            self._write_name(players[0], box, 27)
            return
        for row, player in enumerate(players):
            top = 3 + (_PARTNER - 1) * row
            self._write_name(player, self._place(self._indent, top, width, 27), 23)
            colour = colours.GRAPHITE if player.due else colours.FAINT
            self._write(
                player.job, self._place(self._indent, top + 25, width, 22), text.SMALLEST, colour=colour
            )

    def _draw_faces(self, players: list[_Player]) -> None:
        theme, backdrop, viewport = self._theme, self._backdrop, self._viewport
        for row, face in enumerate(player.face for player in players):
            if face:
                picture = portrait(theme, face.animal, viewport.px(self._size), face.mood, self._side)
                backdrop.blit(picture, self._portrait_place(row))
            if face and self._speaks:
                draw_speech(theme, backdrop, face, self._place(101, 44, 195, 47), viewport.scale)

    def _write_name(self, player: _Player, box: Rect, size: int) -> None:
        theme, backdrop, scale = self._theme, self._backdrop, self._viewport.scale
        if player.due:
            width = min(box.width, text.line(theme, player.name, self._viewport.px(size)).width)
            paper.highlight(theme, backdrop, box.move_to(width=width).inflate(14 * scale, -2 * scale))
            if box.width - width > 36 * scale:  # or it would lie across the score
                tip = box.left + width + 12 * scale, box.bottom - 4 * scale * self._shared
                draw_pencil(theme, backdrop, tip, self._colour, box.height * 44 / 34)
        self._write(player.name, box, size, colour=self._colour)

    def _write_score(self, score: Score) -> None:
        left = 14 if self._shared or self._speaks else self._indent
        self._write(
            score.detail,
            self._place(left, self.height - 29 + 4 * self._shared, 302 - left, 26 - self._shared),
            19,
        )
        size = 44 if score.points < 1000 else 28
        self._write(
            str(score.points),
            self._place(226, 1 + 24 * self._shared - 3 * self._speaks, 74, 48),
            size,
            colour=self._colour,
            across=0.8,
        )

    def _draw_meter(self, meter: Meter) -> None:
        top = self.height - 27 if self._speaks else 43
        label = self._write(meter.label, self._place(30, top, 68, 26), 19)
        room = self._place(126, top, 175, 26)
        detail = self._write(meter.detail, room, text.SMALLEST, across=1)
        battery = self._place(88, top + 2, 78, 21)
        battery.left = max(battery.left, label.right + self._viewport.px(4))
        battery.width = min(battery.width, detail.left - self._viewport.px(10) - battery.left)
        amounts = meter.capacity, meter.left, meter.left_before
        draw_battery(self._theme, self._backdrop, battery, self._viewport.scale, *amounts)

    def _write_reading(self, meter: Meter) -> Rect:
        """What is left, after a warning sign if that is a debt, and after what it was. Returns its place."""
        theme, backdrop, scale = self._theme, self._backdrop, self._viewport.scale
        row, colour = (
            self._place(150, 8, 150, 32),
            colours.WARNING if meter.left < 0 else colours.GRAPHITE,
        )
        size = text.SMALLEST if meter.reading_before else 21
        used = self._write(meter.reading, row, size, colour=colour, across=1)
        if meter.left < 0:
            sign = mark(theme, "danger", round(7 * scale), colours.WARNING)
            used = backdrop.blit(sign, sign.get_rect(midright=(used.left, row.centery + 3 * scale)))
        if meter.reading_before:
            tail, tip = ((used.left - units * scale, row.centery) for units in (19, 5))
            pencil.draw(theme, backdrop, pencil.arrow(tail, tip, 6 * scale), pencil.Pen(width=1.8 * scale))
            used = self._write(meter.reading_before, row.move_to(right=tail[0] - 4 * scale), size, across=1)
        return used
