"""The match's side panel: a card for each player, a note on what to do, and the list of turns."""

from collections.abc import Container
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.i18n import Text, lazy, tr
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
from scenes.match.turn_list import TurnList
from scenes.match.turn_rows import TurnRows

_HEADING = 32
"""The height of the heading over the list of turns."""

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
        self.turns = TurnList(match, board)
        self._opened_at = match.cursor
        self.timed = False
        """Whether each card has its side's clock. Set it before `lay_out`."""
        self.round: Place | None = None
        """The cup's round on whose card the turns are listed. Set it before `lay_out`."""
        self.foot = 0
        """Without a list of turns, the height of `foot_place`. Set it before `lay_out`."""
        self.staggers = False
        """Whether a move is listed one frame after the board and the note have had their work with it."""
        self._listed: tuple[int, int] | None = None
        self._waited = False
        self._clocks: list[clock_tab.ClockTab] = []

    def lay_out(self, theme: Theme, backdrop: Surface, viewport: Viewport) -> None:
        self._theme, self._listed = theme, None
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
        height = 164 if self._lists_turns else 388 - drop - self.foot
        self.note_place = note = self._place(0, 182 + drop, WIDTH, height)
        paper.sticky_note(theme, backdrop, note, scale, colours.YELLOW_NOTE)
        self._note = CachedRegion(backdrop, note)
        if self.round:
            self._round_note = RoundNote(self.round, theme, backdrop, self.turns_place, scale)
            self.turns.lay_out(self._round_note.rows)
        elif self._lists_turns:
            self.turns.lay_out(self._paint_turns_card())

    def _paint_turns_card(self) -> TurnRows:
        card, scale, top = self.turns_place, self._viewport.scale, 361 + self._drop
        paper.index_card(self._theme, self._backdrop, card, scale, heading=_HEADING)
        self._write(tr("Turns"), self._place(14, top, 70, _HEADING - 1), 23)
        title = self._place(90, top + 1, 204, _HEADING - 2)
        self._write(self.match.level.title, title, 19, colour=colours.FAINT, across=1)
        key = self._place(212, 468, 88, 96)
        keyed = self.turns.notation and key.top >= title.bottom and self.board.draw_key(self._backdrop, key)
        rows = self._place(0, top + _HEADING + 1, WIDTH, 208 - _HEADING - self._drop)
        return TurnRows(self._theme, self._backdrop, rows, scale, margin=key.width * keyed)

    def put_away(self) -> None:
        """Let go of all that holds the backdrop, until the next `lay_out`."""
        del self._backdrop, self._write, self._cards, self._clocks, self._note
        self.turns.put_away()
        if self.round:
            del self._round_note

    @property
    def turns_place(self) -> Rect:
        return self._place(0, 360 + self._drop, WIDTH, 210 - self._drop)

    @property
    def foot_place(self) -> Rect:
        """Under the note, for a card of the scene's own."""
        return self._place(0, 580 - self.foot, WIDTH, self.foot - 10)

    @property
    def sticker_room(self) -> Rect:
        """What may be hidden for a moment: the list of turns, or a round's card but for its feat."""
        return self._round_note.above_feat if self.round else self.turns_place

    def button_place(self, row: int, column: int, columns: int) -> Rect:
        gap = 10 if columns < 4 else 4
        width = (WIDTH + gap) / columns
        return self._place(column * width, 584 + 50 * row, width - gap, 41)

    def aid_place(self, column: int, columns: int) -> Rect:
        """In the top row. The last of three, Hint, is wider, since it is a long word in some languages."""
        if columns != 3:
            return self.button_place(0, column, columns)
        left = 94 * column
        return self._place(left, 584, WIDTH - left if column == 2 else 84, 41)

    def show(self, note: Note, changes: int, pads: Container[int] = ()) -> None:
        """While a die is rolling only the note is shown, since the rest would give the result away."""
        if line := self.turns.on_the_board:
            note = Note(tr("Looking back"), line.remark.words, line.colour)
        self._note.show(note, partial(self._write_note, note))
        if self.board.suspense:
            return
        for card in self._cards:
            card.show(self.match, self.board, pads, self.faces)
        if self.round:
            self._round_note.show(self.match, changes, self._opened_at)
        if self._lists_turns:
            self._show_turns(changes)

    def _show_turns(self, changes: int) -> None:
        news = changes, self.board.moves_told
        is_new = self._listed not in (None, news)
        self._waited = self.staggers and is_new and not (self._waited or self.match.outcome)
        if not self._waited:
            self._listed = news
            self.turns.show(self.match, self.board, changes)

    def show_clocks(self, running: int | None) -> None:
        for side, tab in enumerate(self._clocks):
            assert self.match.clock
            tab.show(self.match.clock, side == running)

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
        lent = (58 if note.footnote else 106) * bool(self.foot)  # by the footnote, where the note is short
        self._write(
            note.sentence,
            self._place(14, 230 + self._drop, WIDTH - 28, 222 - self._drop - self.foot + lent),
            25,
            colour=above,
            down=0,
        )
        below = colour if note.alarm else colours.FAINT
        place = self._place(14, 452 - self.foot + lent, WIDTH - 28, 110 - lent)
        self._write(note.footnote, place, 20, colour=below, down=1)
