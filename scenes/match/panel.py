"""The match's side panel: a card for each player, a note on what to do, and the list of turns."""

import textwrap
from collections.abc import Container
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.i18n import Text, lazy, tr
from game.core.state import CHANCE
from game.match.match import Match
from scenes.boards.board import Board
from scenes.boards.standing import Meter, Score, Standing
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.battery import draw_battery
from scenes.graphics.sprites.marks import mark
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.theme import Theme

_LEFT, _WIDTH = 960, 306
_ROWS, _ROW, _CHAR = 7, 24, 11
"""The list of turns: the rows in view, their height, and the width to allow for a character."""

WARMING_UP = lazy("Master is being compiled for this machine. That takes a while, the first time only.")


class Note(NamedTuple):
    heading: Text
    sentence: Text
    colour: Colour
    alarm: bool = False
    footnote: Text = ""
    """Shown below the sentence if there is no list of turns. It then takes the alarm's colour instead."""


class Panel:
    def __init__(self, match: Match, board: Board, lists_turns: bool = True) -> None:
        self._lists_turns = lists_turns
        self.match = match
        self.board = board
        self._scrolled_back = 0
        self._changes = -1

    def lay_out(self, theme: Theme, backdrop: Surface, viewport: Viewport) -> None:
        self._theme = theme
        self._backdrop, self._viewport, scale = backdrop, viewport, viewport.scale
        self._write = partial(text.write, theme, backdrop, scale=scale)
        self._cards = []
        for player in (0, 1):
            card = self._place(0, 14 + 82 * player, _WIDTH, 72)
            paper.index_card(theme, backdrop, card, scale)
            if portrait := self.board.portrait(player, viewport.px(66)):
                backdrop.blit(portrait, self._place(2, 17 + 82 * player, 0, 0))
            else:
                sample = self._place(14, 26 + 82 * player, 0, 48)
                pen = pencil.player_pen(player, 7 * scale)
                pencil.draw(theme, backdrop, [(sample.topleft, sample.bottomleft)], pen)
            self._indent = 70 if portrait else 30
            self._cards.append(CachedRegion(backdrop, card))
        note = self._place(0, 182, _WIDTH, 164 if self._lists_turns else 388)
        paper.sticky_note(theme, backdrop, note, scale, colours.YELLOW_NOTE)
        self._note = CachedRegion(backdrop, note)
        if self._lists_turns:
            turns = self._place(0, 360, _WIDTH, 210)
            paper.index_card(theme, backdrop, turns, scale, heading=36, spacing=_ROW)
            self._write(tr("Turns"), self._place(14, 362, 70, 34), 23)
            title = self._place(90, 364, 204, 32)
            self._write(self.match.level.title, title, 19, colour=colours.FAINT, across=1)
            self._list_width = 166 if self.board.draw_key(backdrop, self._place(212, 468, 88, 96)) else 250
            self._turns = CachedRegion(backdrop, turns)

    def button_place(self, row: int, column: int, columns: int) -> Rect:
        gap = 10 if columns < 4 else 4
        width = (_WIDTH + gap) / columns
        return self._place(column * width, 584 + 50 * row, width - gap, 41)

    def scroll(self, rows: int) -> None:
        wanted = max(0, self._scrolled_back - rows)
        self._scrolled_back = max(0, len(self.rows(_ROWS + wanted)) - _ROWS)
        self._turns.show((self._changes, self._scrolled_back), self._write_turns)

    def show(self, note: Note, changes: int, pads: Container[int] = ()) -> None:
        """While a die is rolling only the note is shown, since the rest would give the result away."""
        self._note.show(note, partial(self._write_note, note))
        if self.board.suspense:
            return
        if changes != self._changes:
            self._changes, self._scrolled_back = changes, 0
        for player, card in enumerate(self._cards):
            seat = self.match.active_seat(player)
            name = self.match.seats[seat].label
            if self.match.remote is not None and seat in self.match.people:
                name = tr("{name} (you)", name=name)
            elif seat in pads:
                name = tr("{name} (pad)", name=name)
            content = (
                name,
                self.match.seat is not None and self.match.due == seat and not self.board.hurried,
                self.board.standing(player),
            )
            card.show(content, partial(self._write_card, player, *content))
        if self._lists_turns:
            self._turns.show((changes, self._scrolled_back), self._write_turns)

    def rows(self, most: int) -> list[tuple[str, int, str]]:
        """The last rows of the list, as number, player and notation; a long turn takes several."""
        rows: list[tuple[str, int, str]] = []
        turns = self.match.turns[-most:]
        for number, turn in enumerate(turns, self.match.turn_count - len(turns) + 1):
            written = self.match.game.write_turn(turn.moves)
            lines = textwrap.wrap(written, self._list_width // _CHAR, break_on_hyphens=False)
            for part, words in enumerate(lines):
                rows.append(("" if part else f"{number}.", turn.player, words))
        return rows[-most:]

    def _place(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._viewport.rect(_LEFT + x, y, width, height, across=1)

    def _write_card(self, player: int, name: str, due: bool, standing: Standing) -> None:
        theme, backdrop, scale = self._theme, self._backdrop, self._viewport.scale
        top, colour = 14 + 82 * player, colours.PLAYERS[player]
        box = self._place(self._indent, top + 6, 230 - self._indent, 34)
        if isinstance(standing, Score):
            self._write_score(standing, top, colour)
        else:
            self._draw_meter(standing, top)
            box.width = self._write_reading(standing, top).left - self._viewport.px(10) - box.left
        if due:
            width = min(box.width, text.line(theme, name, self._viewport.px(27)).width)
            paper.highlight(theme, backdrop, box.move_to(width=width).inflate(14 * scale, -2 * scale))
            if box.width - width > 36 * scale:  # or it would lie across the score
                tip = box.left + width + 12 * scale, box.bottom
                draw_pencil(theme, backdrop, tip, colour, 44 * scale)
        self._write(name, box, 27, colour=colour)

    def _write_score(self, score: Score, top: int, colour: Colour) -> None:
        self._write(score.detail, self._place(self._indent, top + 43, 302 - self._indent, 26), 19)
        size = 44 if score.points < 1000 else 28
        self._write(str(score.points), self._place(226, top + 1, 74, 48), size, colour=colour, across=0.8)

    def _draw_meter(self, meter: Meter, top: int) -> None:
        self._write(meter.label, self._place(self._indent, top + 43, 54, 26), 19)
        room = self._place(self._indent + 96, top + 43, 205 - self._indent, 26)
        detail = self._write(meter.detail, room, text.SMALLEST, across=1)
        battery = self._place(self._indent + 58, top + 45, 78, 21)
        battery.width = min(battery.width, detail.left - self._viewport.px(10) - battery.left)
        amounts = meter.capacity, meter.left, meter.left_before
        draw_battery(self._theme, self._backdrop, battery, self._viewport.scale, *amounts)

    def _write_reading(self, meter: Meter, top: int) -> Rect:
        """What is left, after a warning sign if that is a debt, and after what it was. Returns its place."""
        theme, backdrop, scale = self._theme, self._backdrop, self._viewport.scale
        row, colour = (
            self._place(150, top + 8, 150, 32),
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

    def _write_note(self, note: Note) -> None:
        self._write(note.heading, self._place(14, 188, _WIDTH - 28, 38), 29, colour=note.colour)
        colour = self._theme.blend(colours.RED, colours.GRAPHITE, 0.25) if note.alarm else colours.GRAPHITE
        if self._lists_turns:
            self._write(note.sentence, self._place(14, 228, _WIDTH - 28, 112), 21, colour=colour, down=0)
            return
        above = colours.GRAPHITE if note.footnote else colour
        self._write(note.sentence, self._place(14, 230, _WIDTH - 28, 222), 25, colour=above, down=0)
        below = colour if note.alarm else colours.FAINT
        self._write(note.footnote, self._place(14, 452, _WIDTH - 28, 110), 20, colour=below, down=1)

    def _write_turns(self) -> None:
        rows = self.rows(_ROWS + self._scrolled_back)
        for index, (number, player, written) in enumerate(rows[:_ROWS]):
            top = 398 + index * _ROW
            colour = colours.FAINT if player == CHANCE else colours.PLAYERS[player]
            self._write(number, self._place(0, top, 42, _ROW), 18, colour=colours.FAINT, across=1)
            self._write(written, self._place(50, top, self._list_width, _ROW), 19, colour=colour)
