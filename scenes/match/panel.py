"""The match's side panel: a card for each player, a note on what to do, and the list of turns."""

import textwrap
from collections.abc import Container
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.i18n import Text, lazy, tr
from game.core.state import CHANCE
from game.cup.cup import Place
from game.match.match import Match
from scenes.boards.board import Board
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.theme import Theme
from scenes.match import clock_tab
from scenes.match.rank_face import Faces
from scenes.match.round_note import RoundNote
from scenes.match.side_card import HEIGHT, LEFT, WIDTH, SideCard

_ROWS, _ROW, _CHAR = 7, 24, 11
"""The list of turns: the rows in view, their height, and the width to allow for a character."""

WARMING_UP = lazy("Master is getting ready to play. That takes a while, the first time only.")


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
        self.faces = Faces()
        self._scrolled_back = 0
        self._changes = -1
        self.timed = False
        """Whether each card has its side's clock. Set it before `lay_out`."""
        self.round: Place | None = None
        """The cup's round whose card lies in place of the list of turns. Set it before `lay_out`."""
        self._clocks: list[clock_tab.ClockTab] = []

    def lay_out(self, theme: Theme, backdrop: Surface, viewport: Viewport) -> None:
        self._theme = theme
        self._backdrop, self._viewport, scale = backdrop, viewport, viewport.scale
        self._write = partial(text.write, theme, backdrop, scale=scale)
        self.seated = [seat.kind for seat in self.match.seats]
        """The kinds of seat that the cards are made for."""
        blue = SideCard(self.match, self.board, 0, 14, theme, backdrop, viewport)
        tab = clock_tab.HEIGHT * self.timed
        red = SideCard(self.match, self.board, 1, 24 + blue.height + tab, theme, backdrop, viewport)
        self._cards = blue, red
        feet = (14 + blue.height, 24 + blue.height + tab + red.height) if self.timed else ()
        self._clocks = [
            clock_tab.ClockTab(side, theme, backdrop, viewport, (LEFT, foot))
            for side, foot in enumerate(feet)
        ]
        self._drop = drop = sum(card.height + tab - HEIGHT for card in self._cards)
        """How far partners, portraits and clocks push the rest down. The list of turns gives up that room."""
        self._rows = _ROWS - drop // _ROW
        note = self._place(0, 182 + drop, WIDTH, 164 if self._lists_turns else 388 - drop)
        paper.sticky_note(theme, backdrop, note, scale, colours.YELLOW_NOTE)
        self._note = CachedRegion(backdrop, note)
        if self.round:
            self._round_note = RoundNote(self.round, theme, backdrop, self.turns_place, scale)
        elif self._lists_turns:
            turns = self.turns_place
            paper.index_card(theme, backdrop, turns, scale, heading=36, spacing=_ROW)
            self._write(tr("Turns"), self._place(14, 362 + drop, 70, 34), 23)
            title = self._place(90, 364 + drop, 204, 32)
            self._write(self.match.level.title, title, 19, colour=colours.FAINT, across=1)
            key = self._place(212, 468, 88, 96)
            fits = key.top >= title.bottom
            self._list_width = 166 if fits and self.board.draw_key(backdrop, key) else 250
            self._turns = CachedRegion(backdrop, turns)

    def put_away(self) -> None:
        """Let go of all that holds the backdrop, until the next `lay_out`."""
        del self._backdrop, self._write, self._cards, self._clocks, self._note
        if self.round:
            del self._round_note
        elif self._lists_turns:
            del self._turns

    @property
    def turns_place(self) -> Rect:
        return self._place(0, 360 + self._drop, WIDTH, 210 - self._drop)

    @property
    def sticker_room(self) -> Rect:
        """What may be hidden for a moment: the list of turns, or a round's card but for its feat."""
        return self._round_note.above_feat if self.round else self.turns_place

    def button_place(self, row: int, column: int, columns: int) -> Rect:
        gap = 10 if columns < 4 else 4
        width = (WIDTH + gap) / columns
        return self._place(column * width, 584 + 50 * row, width - gap, 41)

    def scroll(self, rows: int) -> None:
        if self.round:
            return
        wanted = max(0, self._scrolled_back - rows)
        self._scrolled_back = max(0, len(self.rows(self._rows + wanted)) - self._rows)
        self._turns.show((self._changes, self._scrolled_back), self._write_turns)

    def show(self, note: Note, changes: int, pads: Container[int] = ()) -> None:
        """While a die is rolling only the note is shown, since the rest would give the result away."""
        self._note.show(note, partial(self._write_note, note))
        if self.board.suspense:
            return
        if changes != self._changes:
            self._changes, self._scrolled_back = changes, 0
        for card in self._cards:
            card.show(self.match, pads, self.faces)
        if self.round:
            self._round_note.show(self.match, changes)
        elif self._lists_turns:
            self._turns.show((changes, self._scrolled_back), self._write_turns)

    def show_clocks(self, running: int | None) -> None:
        for side, tab in enumerate(self._clocks):
            assert self.match.clock
            tab.show(self.match.clock, side == running)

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
        return self._viewport.rect(LEFT + x, y, width, height, across=1)

    def _write_note(self, note: Note) -> None:
        self._write(note.heading, self._place(14, 188 + self._drop, WIDTH - 28, 38), 29, colour=note.colour)
        colour = self._theme.blend(colours.RED, colours.GRAPHITE, 0.25) if note.alarm else colours.GRAPHITE
        if self._lists_turns:
            self._write(
                note.sentence, self._place(14, 228 + self._drop, WIDTH - 28, 112), 21, colour=colour, down=0
            )
            return
        above = colours.GRAPHITE if note.footnote else colour
        self._write(
            note.sentence,
            self._place(14, 230 + self._drop, WIDTH - 28, 222 - self._drop),
            25,
            colour=above,
            down=0,
        )
        below = colour if note.alarm else colours.FAINT
        self._write(note.footnote, self._place(14, 452, WIDTH - 28, 110), 20, colour=below, down=1)

    def _write_turns(self) -> None:
        rows = self.rows(self._rows + self._scrolled_back)
        for index, (number, player, written) in enumerate(rows[: self._rows]):
            top = 398 + self._drop + index * _ROW
            colour = colours.FAINT if player == CHANCE else colours.PLAYERS[player]
            self._write(number, self._place(0, top, 42, _ROW), 18, colour=colours.FAINT, across=1)
            self._write(written, self._place(50, top, self._list_width, _ROW), 19, colour=colour)
