"""Hands a match each seat's moves, saves it, and has the board show each change."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.reasons import Reason
from game.core.state import CHANCE
from game.cpu.jobs import HintJob
from game.match.ending import Ending, explained
from game.match.match import ROLL
from game.match.naming import named
from game.match.play_out import PlayOut
from game.match.seats import Seat
from game.records.saving import Save
from scenes.boards.board import Board
from scenes.framework.context import Context
from scenes.match.fast_forward import FastForward

_PAUSE = 0.35
"""The least time between one turn and the CPU's next."""

_RESIGNING_PAUSE = 0.7
"""How long the last move is in view before a CPU resigns."""

_LONG_REDO = 8
"""A redo of more moves than this, in a match that was played out, shows only its last."""

DISK_PATIENCE = 0.002
"""How long a frame waits for a move to be saved. On a slower disk the move shows in a later frame."""


class MatchController:
    def __init__(self, save: Save, board: Board, context: Context) -> None:
        self.save = save
        self.match = save.match
        self.board = board
        self.ending = Ending(self.match)
        self.playing_out: PlayOut | None = None
        self._shown = self.match
        self._fast_forward = FastForward(board)
        self._hurried = False
        """Whether the next change is shown at speed."""
        self._rewound = False
        """Whether the last change was an undo or a redo."""
        self._still_for = 0.0
        self._ended = False
        self._context = context
        self._worker = context.worker
        self._writer = context.writer
        self._instant = context.instant
        self._settings = context.settings
        self.behind = False
        """Whether the board has yet to be shown a change. Nothing is shown before it is saved."""
        self._cpu_moves: list[str] = []
        self._hint: list[str] = []
        self._reason: Reason | None = None
        """That of a hint that was asked for. A board's own adviser gives none."""
        self._hint_asked = False
        self._pause_left = 0.0
        self.changes = 0
        """Counts changes to the match, for whatever shows it."""
        self.suggestions = 0
        """Counts the hints and the advice that have come from the CPU."""
        self._interrupt()
        self._catch_up(None)

    @property
    def seat(self) -> Seat | None:
        """Who is to move, if that is up to this machine."""
        return self.match.seat

    @property
    def person_to_move(self) -> bool:
        return self.seat is not None and self.seat.human and not self.playing_out

    @property
    def may_resign(self) -> bool:
        return not self.match.outcome

    @property
    def seeking_hint(self) -> bool:
        return self._hint_asked and self._worker.thinking

    @property
    def can_hint(self) -> bool:
        return self.person_to_move and self.match.state.player != CHANCE

    @property
    def finished(self) -> bool:
        """Whether the match is over and its last move has been shown."""
        return self.match.outcome is not None and self.at_rest

    @property
    def at_rest(self) -> bool:
        """Whether all that has happened has been shown."""
        return not (self.behind or self.board.busy or self.playing_out)

    @property
    def on_the_clock(self) -> bool:
        """Whether the seat that is due can act. Showing an undo or a redo buys a person no time."""
        if self.seat is None or self.playing_out or self.match.remote is not None:
            return False
        if self.seat.human:
            return self._rewound or (self.at_rest and not self.board.suspense)
        return self._worker.thinking and not self._worker.preparing

    @property
    def can_play_out(self) -> bool:
        return not self.playing_out and self.ending.can_play_out

    @property
    def announces(self) -> bool:
        """Whether it is time to tell the person to move that the match is decided."""
        return self.at_rest and self.person_to_move and self.ending.is_news

    def play(self, *moves: str) -> None:
        """A person's moves, which one undo takes back together. Raises IllegalMove."""
        seat = self.match.due
        for number, move in enumerate(moves):
            self._apply(move, joined=number > 0)
        rest = self._hint[len(moves) :] if tuple(self._hint[: len(moves)]) == moves else []
        self._interrupt(rest if self.person_to_move and self.match.due == seat else [])

    def undo(self) -> None:
        if self.match.declared:  # or a CPU would resign again at once
            self.ending.waive()
        self.match.undo()
        self._rewound = True
        self._interrupt()

    def redo(self) -> None:
        before, sealed = self.match.cursor, self.ending.sealed
        self.match.redo()
        self._rewound = True
        self._hurried = sealed and self.match.cursor - before > _LONG_REDO
        self._interrupt()

    def resign(self, player: int) -> None:
        self.match.resign(player)
        self._interrupt()

    def spend(self, seconds: float) -> None:
        self.match.spend(seconds)
        if self.match.outcome:
            self._interrupt()

    def change_seat(self, number: int, seat: Seat) -> None:
        self.match.change_seat(number, seat)
        self._interrupt()

    def play_out(self) -> None:
        """Finish a sealed position at speed. A CPU that has resigned plays on for it."""
        if self.can_play_out:
            self.match.declared = None
            self._begin_playing_out()

    def stop_playing_out(self) -> None:
        if self.playing_out:
            self.ending.waive()
            self.playing_out = None
            self._interrupt()

    def hint(self) -> None:
        if self.can_hint and not self.seeking_hint:
            self._worker.ask_for_hint(self.match)
            self._hint_asked = True

    def skip(self, timeout: float | None = None) -> None:
        """Finish at once whatever is being shown, the rest of a CPU's turn too."""
        if self._cpu_moves:
            while self._cpu_moves:
                self._play_cpu_move()
            self._changed()
        self._catch_up(timeout)
        self.board.skip()

    def update(self, seconds: float) -> None:
        self._worker.start()
        seconds *= self._settings.pace / 100
        if self.playing_out:
            self._play_out(self.playing_out, seconds)
            return
        self.board.update(seconds)
        self._catch_up(0)
        if self.behind or self._resigns(seconds):
            return
        self._poll_worker()
        if self._instant:
            self.skip(0)
        if not self.board.busy:
            self._pause_left -= seconds
        ready = self._instant or (self._pause_left <= 0 and not self.board.busy)
        seat = self.seat
        if self._cpu_moves:
            if ready:
                self._play_cpu_move()
                self._changed()
        elif seat is None or self.behind or self._worker.thinking:
            return
        elif seat.human:
            if self.board.adviser and not self._hint:
                self._worker.ask(self.match, self.board.adviser)
        elif self.match.state.player != CHANCE:
            self._worker.ask(self.match, seat.kind)
            self._pause_left = _PAUSE
        elif ready:
            self._apply(ROLL)
            self._changed()

    def _poll_worker(self) -> None:
        if self._hint_asked:
            if hint := self._worker.poll_for(HintJob):
                self._suggest(hint.moves, hint.reason)
        elif moves := self._worker.poll():
            if self.person_to_move:
                self._suggest(moves)
            else:
                self._cpu_moves = moves

    def _resigns(self, seconds: float) -> bool:
        """Whether a CPU has given up. It says so once the last move has been seen.

        A script that has only CPUs play expects a record that ends on the board.
        """
        scripted = self._context.quit_at_end and not any(seat.human for seat in self.match.seats)
        if scripted or (loser := self.ending.resigner) is None:
            return False
        if self._instant:
            self.board.skip()
        self._still_for = 0 if self.board.busy else self._still_for + seconds
        if self.may_resign and (self._instant or self._still_for >= _RESIGNING_PAUSE):
            self.resign(loser)
        return True

    def _begin_playing_out(self) -> None:
        self.board.skip()
        self.ending.waive()
        self.playing_out = PlayOut(self._shown)
        if self._instant:
            self.playing_out.hurry()
        self._interrupt()

    def _play_out(self, play_out: PlayOut, seconds: float) -> None:
        self._fast_forward.update(seconds, play_out.rate)
        self._catch_up(0)
        play_out.update(seconds)
        if self.behind:
            return
        before = play_out.match.cursor
        while (move := play_out.due) and self._play_out_move(move, play_out.joined):
            pass
        if play_out.over:
            self.playing_out = None
        if play_out.over or play_out.match.cursor != before:
            self._hurried = True
            self._changed()

    def _play_out_move(self, move: str, joined: bool) -> bool:
        """Play it, if that is up to this machine."""
        self._apply(move, joined)
        return True

    def _apply(self, move: str, joined: bool = False) -> None:
        self._rewound = False
        if move == ROLL:
            self.match.roll()
        else:
            self.match.play(move, joined)

    def _play_cpu_move(self) -> None:
        seat = self.match.due
        self._apply(self._cpu_moves.pop(0))
        if self.match.due != seat:  # a side's turn can pass to its other seat
            self._cpu_moves = []

    def _suggest(self, moves: list[str], reason: Reason | None = None) -> None:
        self._hint, self._reason = moves, reason
        self.match.aid(self.match.due % 2)
        self.match.hinted |= {self.match.cursor}
        self.save.keep(self._writer)
        self.suggestions += 1
        self._show_hint()

    def _show_hint(self) -> None:
        self.board.suggest(self._hint)
        if self._reason:
            self.board.give_reason(named(self._reason, self.match.seats))

    def _interrupt(self, hint: Sequence[str] = ()) -> None:
        """After a change: drop the CPU's planned moves, and keep only `hint`, the unplayed rest of a hint."""
        self._worker.cancel()
        self._cpu_moves, self._hint, self._hint_asked = [], list(hint), False
        # A reason is about the whole hint, but what it prevents began from the position that has gone.
        self._reason = replace(self._reason, prevents=()) if hint and self._reason else None
        self._changed()

    def _changed(self) -> None:
        self._count()
        self.save.keep(self._writer)
        self.behind, self._still_for = True, 0
        self._catch_up(DISK_PATIENCE)

    def _count(self) -> None:
        """Record a result at once, before it can be undone."""
        if self.match.outcome and not self._ended:
            self._context.progress.record(self.match)
        self._ended = self.match.outcome is not None

    def _catch_up(self, timeout: float | None) -> None:
        if self.behind and self._writer.wait(timeout):
            self.behind = False
            self.changes += 1
            states, declared = self._shown.states, self._shown.declared and explained(self._shown)
            if self._hurried or self.playing_out:
                self._fast_forward.lead_up_to(states)
            self._hurried, self.board.hurried = False, bool(self.playing_out)
            if self.seat and self.seat.human:
                self.board.help = self.seat.help
            self.board.follow(states, self.person_to_move, declared)
            if self._hint:
                self._show_hint()
