"""A match: its seats, its history, undo and the die. The one place where a move is applied."""

from collections.abc import Sequence
from copy import copy
from datetime import datetime
from itertools import groupby
from random import Random
from typing import Final, NamedTuple

from msgspec import Struct

from ..core.game import Jobs
from ..core.level import Level
from ..core.state import CHANCE, SIDES, CommonEnding, CommonRefusal, IllegalMove, Outcome, State
from ..registry import find_game
from .clock import Clock
from .seats import NOBODY, Partners, Seat

ROLL: Final = "roll"
"""The move by which a person throws the die."""


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Turn(NamedTuple):
    """One player's run of moves."""

    player: int
    moves: tuple[str, ...]


class HistoryEntry(NamedTuple):
    move: str
    player: int
    turn: int
    """Counted from 1."""
    joined: bool
    """Whether it is undone together with the move before."""
    state: State
    """The position after the move."""
    clock: Clock | None = None
    """As it stood at the move, if that is known."""


class Counted(Struct, frozen=True):
    """How a match first ended. That is what ratings and tallies go by, whatever is undone afterwards."""

    winner: int | None
    aided: tuple[int, ...] = ()


class Series(NamedTuple):
    """The results of a run of rematches. Wins belong to the people, who change sides each time."""

    blue: int = 0
    red: int = 0
    draws: int = 0

    def after(self, outcome: Outcome | None) -> "Series":
        if not outcome:
            return self
        winner = outcome.winner
        return Series(self.blue + (winner == 0), self.red + (winner == 1), self.draws + (winner is None))


class Match:
    """A game in progress. The first `cursor` entries of `history` are played; the rest were undone."""

    def __init__(
        self, level: Level, seats: Sequence[Seat], seed: int, partners: Partners = "alternate"
    ) -> None:
        self.game = find_game(level.game)
        self.level = level
        self.seats = tuple(seats)
        self.seed = seed
        self.partners = partners
        self._opening = level.start()
        self.history: list[HistoryEntry] = []
        self.cursor = 0
        self.declared: Outcome | None = None
        """A result that did not come about on the board, such as a resignation."""
        self.started: datetime | None = now()
        self.tags: dict[str, str] = {}
        """Further facts from the record that it was read from, such as the event."""
        self.remote: int | None = None
        """The side that sits at another machine, if any."""
        self.aided: frozenset[int] = frozenset()
        """The sides that have had a hint, the coach's moves, an undo, or a start from a replay."""
        self.hinted: frozenset[int] = frozenset()
        """How many moves had been played at each hint. A record does not keep this."""
        self.inherited = False
        """Whether it began with the moves of another match."""
        self.counted: Counted | None = None
        self.series = Series()
        """Of the matches before this one."""
        self.round = ""
        """The key of the cup's round that it is, if any."""
        self.clock: Clock | None = None

    def state_after(self, count: int) -> State:
        return self.history[count - 1].state if count else self._opening

    @property
    def state(self) -> State:
        return self.state_after(self.cursor)

    @property
    def last(self) -> HistoryEntry | None:
        return self.history[self.cursor - 1] if self.cursor else None

    @property
    def turn_count(self) -> int:
        return self.last.turn if self.last else 0

    @property
    def moves(self) -> list[str]:
        """Like `states` and `turns`, a new list each time."""
        return [entry.move for entry in self.history[: self.cursor]]

    @property
    def states(self) -> list[State]:
        """The opening position, and that after each move."""
        return [self._opening, *(entry.state for entry in self.history[: self.cursor])]

    @property
    def turns(self) -> list[Turn]:
        runs = groupby(self.history[: self.cursor], lambda entry: entry.player)
        return [Turn(player, tuple([entry.move for entry in run])) for player, run in runs]

    @property
    def turn_starts(self) -> list[int]:
        """How many moves come before each turn, and then how many there are."""
        ends = {entry.turn: count for count, entry in enumerate(self.history[: self.cursor], 1)}
        return [0, *ends.values()]

    @property
    def outcome(self) -> Outcome | None:
        return self.declared or self.state.outcome

    @property
    def seat(self) -> Seat | None:
        """Who is to move or to throw the die; None once the match is over."""
        return None if self.outcome else self.seats[self.due]

    @property
    def due(self) -> int:
        """The number of the seat that is to move or to throw the die."""
        return self._seat_at(self.state)

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat in range(side, len(self.seats), 2) if self.seats[seat].kind != NOBODY]

    @property
    def people(self) -> list[int]:
        """The seats of the people at this machine."""
        return [number for number, seat in enumerate(self.seats) if seat.human and number % 2 != self.remote]

    def has_person(self, side: int) -> bool:
        return any(seat % 2 == side for seat in self.people)

    def called(self, seat: int) -> str:
        """What a sentence calls a seat: its side, unless two people share that."""
        shared = sum(self.seats[other].human for other in self.seats_of(seat % 2)) > 1
        return self.seats[seat].label if shared else str(SIDES[seat % 2])

    def active_seat(self, side: int, state: State | None = None) -> int:
        """The seat that plays for a side, now or in an earlier `state`."""
        seats, jobs = self.seats_of(side), self.jobs(side, state)
        return seats[jobs.due if jobs else self.game.seat_changes(state or self.state, side) % len(seats)]

    def jobs(self, side: int, state: State | None = None) -> Jobs | None:
        """Nothing unless the side has two seats that split its work."""
        if self.game.jobs and self.partners == "split" and len(self.seats_of(side)) > 1:
            return self.game.jobs(state or self.state, side)
        return None

    def change_seat(self, number: int, seat: Seat) -> None:
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])

    def _seat_at(self, state: State) -> int:
        return self.active_seat(self.game.side_due(state), state)

    def play(self, move: str, joined: bool = False) -> None:
        """Apply a move, to be undone with the one before if `joined`. A refusal raises IllegalMove."""
        if self.declared:
            raise IllegalMove(CommonRefusal.MATCH_OVER)
        last, cursor = self.last, self.cursor
        state = last.state if last else self._opening
        turn = last.turn + (last.player != state.player) if last else 1
        entry = HistoryEntry(move, state.player, turn, joined, state.play(move), self.clock)
        if cursor < len(self.history) and self.history[cursor].move == move:
            self.history[cursor] = entry
        else:
            self.history[cursor:] = [entry]
        self.cursor += 1

    def roll(self) -> None:
        """Throw the die. The seed and the number of earlier throws fix the result."""
        if self.state.player != CHANCE:
            raise IllegalMove(CommonRefusal.NO_ROLL_DUE)
        throws = sum(state.player == CHANCE for state in self.states)
        self.play(Random(f"{self.seed}:die:{throws}").choice(self.state.moves()))

    @property
    def can_undo(self) -> bool:
        return self.can_take_back(None if self.remote is None else 1 - self.remote)

    def can_take_back(self, side: int | None) -> bool:
        """Whether `undo(side)` would do anything."""
        if self.declared:
            return not self._lost_on_time and (side is None or self.declared.winner == 1 - side)
        return self._last_decision(side) is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.history) and not self.outcome

    def undo(self, side: int | None = None) -> None:
        """Take back a resignation, or a person's last move (for `side`) and all after it; never a roll.

        It gives a person no time back, and a loss on time stands.
        """
        if self._lost_on_time:
            return
        if self.declared:
            self.aid(*{seat % 2 for seat, who in enumerate(self.seats) if who.human} - {self.declared.winner})
            self.declared = None
        elif (kept := self._last_decision(side)) is not None:
            self.cursor = kept
            self._refund_cpus(self.history[kept].clock)
            self.aid(self.due % 2)

    def aid(self, *sides: int) -> None:
        self.aided |= set(sides)

    def redo(self) -> None:
        """Play again what one undo took back."""
        while self.can_redo:
            self.cursor += 1
            if self.seat and self.seat.human and not (self.can_redo and self.history[self.cursor].joined):
                break

    def forget_undone(self) -> None:
        del self.history[self.cursor :]

    def _last_decision(self, side: int | None) -> int | None:
        if not any(seat.human for seat in self.seats):
            return None
        for index in reversed(range(self.cursor)):
            if self.history[index].player == CHANCE:
                break
            seat = self._seat_at(self.state_after(index))
            if self.seats[seat].human and side in (None, seat % 2) and not self.history[index].joined:
                return index
        return None

    def resign(self, player: int) -> None:
        if self.outcome:
            raise IllegalMove(CommonRefusal.MATCH_OVER)
        self.declared = Outcome(1 - player, CommonEnding.RESIGNED, {"side": SIDES[player]})

    def spend(self, seconds: float) -> None:
        """Take time from the side that is due, which loses if it then has none."""
        if self.clock and not self.outcome:
            side = self.due % 2
            self.clock = self.clock.with_left(side, self.clock.left[side] - seconds)
            if not self.clock.left[side]:
                self.declared = Outcome(1 - side, CommonEnding.OUT_OF_TIME, {"side": SIDES[side]})

    @property
    def _lost_on_time(self) -> bool:
        return self.declared is not None and self.declared.code is CommonEnding.OUT_OF_TIME

    def _refund_cpus(self, earlier: Clock | None) -> None:
        """Or a person could wear a CPU's time down by having it think again and again."""
        for side in (0, 1):
            if self.clock and earlier and not self.has_person(side):
                self.clock = self.clock.with_left(side, earlier.left[side])

    def after(self, count: int) -> "Match":
        """A copy of the match as it stood after `count` moves. It shares the states."""
        past = copy(self)
        past.cursor = min(count, self.cursor)
        past.history = self.history[: past.cursor]
        past.declared = self.declared if count == self.cursor else None
        return past

    def played_on(self, seats: Sequence[Seat], seed: int) -> "Match":
        """A new match that begins with this one's moves."""
        match = Match(self.level, seats, seed, self.partners)
        match.history, match.cursor = self.history[: self.cursor], self.cursor
        if self.cursor:
            match.aid(0, 1)
            match.inherited = True
        return match

    def rematch(self) -> "Match":
        """A new match on the same level, with sides changed."""
        seats = [self.seats[seat ^ 1] for seat in range(len(self.seats))]
        match = self._again(self.level.with_sides_changed(), seats, self.seed + 1)
        blue, red, draws = self.series.after(self.outcome)
        match.series = Series(red, blue, draws)
        return match

    def restarted(self) -> "Match":
        """The same match from its beginning, with a new die."""
        match = self._again(self.level, self.seats, Random(f"{self.seed}:restart").getrandbits(32))
        match.series = self.series
        return match

    def _again(self, level: Level, seats: Sequence[Seat], seed: int) -> "Match":
        match = Match(level, seats, seed, self.partners)
        match.round, match.clock = self.round, self.clock and Clock.of(self.clock.seconds)
        return match
