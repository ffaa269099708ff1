"""The list of turns: which are in view, and which is pointed at. It never changes the match."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import attrgetter

from pygame import Rect
from pygame.typing import Point

from game.core.i18n import lazy
from game.core.state import State
from game.match.match import HistoryEntry, Match
from scenes.boards.board import Board
from scenes.boards.remark import Remark
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.match.turn_rows import Line, TurnRows
from scenes.ui.legend import ANYWHERE, Legend

_TURNS, _RETURN = lazy("look at a turn"), lazy("back to the match")
LEGEND: Legend = {
    "mouse": ANYWHERE,
    "keys": (("Up Down", _TURNS), ("Esc", _RETURN)),
    "pad": (("Up Down", _TURNS), ("B", _RETURN)),
}
"""For as long as a key or a pad points at a line."""

_LEAVING = (ActionKind.BACK, ActionKind.ESCAPE)


class TurnList:
    """Turns are numbered from 1, and 0 is none. Only those in view are put into words."""

    def __init__(self, match: Match, board: Board) -> None:
        self._match, self._board = match, board
        self.notation = False
        """Set it before `lay_out`."""
        self.whole: Match | None = None
        """In a replay: all of the match, whose later turns are listed too."""
        self.pointed = 0
        self.browsing = False
        """Whether it is a key or a pad that points."""
        self._pointed_states: tuple[State, ...] = ()
        self._history: list[HistoryEntry] = []
        """What may be told, which the match can be ahead of."""
        self._current = self._foot = 0
        """The turn that the board has come to, and the one at the foot of the list."""
        self._follows: object = None
        self._remarks: dict[int, Remark] = {}
        self._rows: TurnRows | None = None
        self.lines: list[Line] = []
        """Those in view."""

    def lay_out(self, rows: TurnRows) -> None:
        self._rows, self._follows = rows, None

    def put_away(self) -> None:
        self._rows, self.lines = None, []
        self._point(0)

    def show(self, match: Match, board: Board, changes: int) -> None:
        """Whatever happens in the match brings the list, and the board, back to the present."""
        told = min(match.cursor, board.moves_told)
        if (changes, told, board) != self._follows:
            before = self._history if self._follows and board is self._board else []
            self._follows, self._match, self._board = (changes, told, board), match, board
            self._history = self.whole.history[: self.whole.cursor] if self.whole else match.history[:told]
            self._keep_remarks(before)
            self._current = self._history[told - 1].turn if told else 0
            self._point(0)
            self._scroll_to(self._current + (self._rows.count // 3 if self._rows else 0))
            self._keep_in_view(self._current)
        self._refresh()

    def _keep_remarks(self, before: list[HistoryEntry]) -> None:
        """If the match has only gone on, the turns that were over need not be put into words again."""
        gone_on = 0 < len(before) <= len(self._history) and self._history[len(before) - 1] is before[-1]
        over = before[-1].turn if gone_on else 0
        self._remarks = {turn: remark for turn, remark in self._remarks.items() if turn < over}

    def handle(self, action: Action) -> bool:
        """Follow the mouse, and end a look back. Returns whether the action is used up.

        So a press that would play or undo while the board shows an earlier turn only returns to the present.
        """
        used = False
        if action.kind in (ActionKind.POINT, ActionKind.CLICK):
            used = action.kind is ActionKind.CLICK and self.browsing
            self._point(self.turn_at(action.position))
        elif self.browsing and action.kind in (ActionKind.AIM, ActionKind.PICK):
            self.scroll(action)
            used = True
        elif self.pointed and action.kind is not ActionKind.SCROLL and (action.is_press or action.repeated):
            leaves = action.kind in _LEAVING and self.browsing
            used = leaves or self._board.commits(action)
            self._point(0)
        self._refresh()
        return used

    def scroll(self, action: Action) -> None:
        """The wheel moves the list. A key or a stick points at the next line, and past the last at none."""
        down = action.nudge[1]
        if action.device == MOUSE:
            self._scroll_to(self._foot + down)
            self._point(self.turn_at(action.position))
        elif down and (self.pointed or down < 0):
            self._look_at(max(1, (self.pointed or self._count + 1) + (1 if down > 0 else -1)))
        self._refresh()

    def _look_at(self, turn: int) -> None:
        """Point as a key or a pad does."""
        self._point(turn if turn <= self._count else 0)
        self.browsing = self.pointed > 0
        self._keep_in_view(self.pointed)

    def turn_at(self, position: Point) -> int:
        places = zip(self.lines, self._rows.places(self.lines), strict=True) if self._rows else ()
        return next((line.turn for line, place in places if place.collidepoint(position)), 0)

    @property
    def on_the_board(self) -> Line | None:
        """The line whose turn the board shows in place of the present."""
        turn = self.pointed if self._board.turn_on_show else 0
        return next((line for line in self.lines if line.turn == turn), None)

    def look_back(self) -> None:
        """Point at the last turn, for a pad that has no second stick to spare."""
        self._look_at(self._count)

    def place_of(self, turn: int) -> Rect:
        """Of a turn that is in view."""
        assert self._rows
        return self._rows.places(self.lines)[turn - self.lines[0].turn]

    @property
    def _count(self) -> int:
        return self._history[-1].turn if self._history else 0

    def _point(self, turn: int) -> None:
        self.browsing = False
        if turn != self.pointed:
            self.pointed, self._pointed_states = turn, self._turn(turn)[0] if turn else ()

    def _turn(self, turn: int) -> tuple[tuple[State, ...], list[str]]:
        """Its positions, from before its first move to after its last, and its moves."""
        start, end = (bisect_left(self._history, one, key=attrgetter("turn")) for one in (turn, turn + 1))
        before = self._history[start - 1].state if start else self._match.state_after(0)
        entries = self._history[start:end]
        return (before, *(entry.state for entry in entries)), [entry.move for entry in entries]

    def _line(self, turn: int) -> Line:
        states, moves = self._turn(turn)
        remark = Remark(self._match.game.write_turn(moves)) if self.notation else self._remark(turn)
        return Line(turn, states[0].player, remark.named(self._match.seats), later=turn > self._current)

    def _remark(self, turn: int) -> Remark:
        """Put another way if the turn before it calls for the same words."""
        remark = self._first_remark(turn)
        repeats = (
            remark.other_words and turn > 1 and str(self._first_remark(turn - 1).words) == str(remark.words)
        )
        return remark.reworded() if repeats else remark

    def _first_remark(self, turn: int) -> Remark:
        if turn not in self._remarks:
            self._remarks[turn] = self._board.remark(*self._turn(turn))
        return self._remarks[turn]

    def _fitting(self, turns: Iterable[int]) -> list[Line]:
        return self._rows.fitting(map(self._line, turns)) if self._rows else []

    def _scroll_to(self, foot: int) -> None:
        self._foot = foot = max(min(1, self._count), min(foot, self._count))
        self.lines = self._fitting(range(foot, 0, -1))[::-1]
        if self.lines and self.lines[0].turn == 1 and foot < self._count:
            self._start_with(1)

    def _start_with(self, turn: int) -> None:
        self.lines = self._fitting(range(turn, self._count + 1))
        self._foot = self.lines[-1].turn

    def _keep_in_view(self, turn: int) -> None:
        if turn > self._foot:
            self._scroll_to(turn)
        elif self.lines and 0 < turn < self.lines[0].turn:
            self._start_with(turn)

    def _refresh(self) -> None:
        if not self._rows:
            return
        shown_already = self.whole and self.pointed == self._current
        wanted = () if self._board.busy or shown_already else self._pointed_states
        if self._board.turn_on_show is not wanted:
            self._board.show_turn(wanted)
        self._rows.show(self.lines, self.pointed, self._current if self.whole else 0)
