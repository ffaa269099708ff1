"""A match: its seats, its history, undo and the die. The one place where a move is applied."""

from collections.abc import Sequence
from copy import copy
from datetime import datetime
from itertools import accumulate
from random import Random
from typing import Final, NamedTuple

from game.core.game import Level
from game.core.state import CHANCE, SIDES, IllegalMove, Outcome, State
from game.match.seats import NOBODY, Seat
from game.registry import find_game

ROLL: Final = "roll"
"""What a person hands in to throw the die."""


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Turn(NamedTuple):
    """One player's run of moves."""

    player: int
    moves: tuple[str, ...]


class Match:
    """A game in progress. `states[n]` is the position after the first n of `moves`."""

    def __init__(self, level: Level, seats: Sequence[Seat], seed: int) -> None:
        self.game = find_game(level.game)
        self.level = level
        self.seats = tuple(seats)
        self.seed = seed
        self.states = [level.start()]
        self.moves: list[str] = []
        self.turns: list[Turn] = []
        self.joined: list[bool] = []
        """For each move, whether it is undone together with the one before."""
        self.undone: list[tuple[str, bool]] = []
        """What redo would play, the next move last, each with its `joined`."""
        self.declared: Outcome | None = None
        """A result that did not come about on the board, such as a resignation."""
        self.started: datetime | None = now()
        self.tags: dict[str, str] = {}
        """What the record that it was read from says besides."""
        self.remote: int | None = None
        """The side that sits at another machine, if any."""

    @property
    def state(self) -> State:
        return self.states[-1]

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
        return self.seats[seat].name if shared else SIDES[seat % 2]

    def active_seat(self, side: int, state: State | None = None) -> int:
        """The seat that plays for a side, now or in an earlier `state`."""
        seats = self.seats_of(side)
        return seats[self.game.seat_changes(state or self.state, side) % len(seats)]

    def _seat_at(self, state: State) -> int:
        return self.active_seat(self.game.side_due(state), state)

    def play(self, move: str, joined: bool = False) -> None:
        """Apply a move, to be undone with the one before if `joined`. A refusal raises IllegalMove."""
        if self.declared:
            raise IllegalMove("The match is over.")
        player = self.state.player
        self.states.append(self.state.play(move))
        self.moves.append(move)
        self.joined.append(joined)
        earlier = self.turns.pop().moves if self.turns and self.turns[-1].player == player else ()
        self.turns.append(Turn(player, (*earlier, move)))
        if self.undone and self.undone.pop()[0] != move:
            self.undone.clear()

    def roll(self) -> None:
        """Throw the die. The seed and the number of earlier throws fix the result."""
        if self.state.player != CHANCE:
            raise IllegalMove("It is not time to roll.")
        throws = sum(state.player == CHANCE for state in self.states)
        self.play(Random(f"{self.seed}:die:{throws}").choice(self.state.moves()))

    @property
    def can_undo(self) -> bool:
        return self.can_take_back(None if self.remote is None else 1 - self.remote)

    def can_take_back(self, side: int | None) -> bool:
        """Whether `undo(side)` would do anything."""
        if self.declared:
            return side is None or self.declared.winner == 1 - side
        return self._last_decision(side) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.outcome

    def undo(self, side: int | None = None) -> None:
        """Take back a resignation, or a person's last move (for `side`) and all after it; never a roll."""
        if self.declared:
            self.declared = None
        elif (kept := self._last_decision(side)) is not None:
            while len(self.moves) > kept:
                self.undone.append((self.moves.pop(), self.joined.pop()))
                del self.states[-1]
                player, moves = self.turns.pop()
                if len(moves) > 1:
                    self.turns.append(Turn(player, moves[:-1]))

    def redo(self) -> None:
        """Play again what one undo took back."""
        while self.can_redo:
            self.play(*self.undone[-1])
            if self.seat and self.seat.human and not (self.undone and self.undone[-1][1]):
                break

    def _last_decision(self, side: int | None) -> int | None:
        if not any(seat.human for seat in self.seats):
            return None
        for index in reversed(range(len(self.moves))):
            if self.states[index].player == CHANCE:
                break
            seat = self._seat_at(self.states[index])
            if self.seats[seat].human and side in (None, seat % 2) and not self.joined[index]:
                return index
        return None

    def resign(self, player: int) -> None:
        if self.outcome:
            raise IllegalMove("The match is over.")
        self.declared = Outcome(1 - player, f"{SIDES[player]} resigned.")

    def after(self, count: int) -> "Match":
        """A copy of the match as it stood after `count` moves. It shares the states."""
        past = copy(self)
        past.states, past.moves, past.joined = (
            self.states[: count + 1],
            self.moves[:count],
            self.joined[:count],
        )
        past.undone, past.turns = [], []
        past.declared = self.declared if count == len(self.moves) else None
        for player, moves in self.turns:
            if count > 0:
                past.turns.append(Turn(player, moves[:count]))
            count -= len(moves)
        return past

    def played_on(self, seats: Sequence[Seat], seed: int) -> "Match":
        """A new match that begins with this one's moves."""
        match = Match(self.level, seats, seed)
        match.states, match.moves = list(self.states), list(self.moves)
        match.joined, match.turns = list(self.joined), list(self.turns)
        return match

    @property
    def turn_starts(self) -> list[int]:
        """How many moves come before each turn, and then how many there are."""
        return [0, *accumulate(len(turn.moves) for turn in self.turns)]

    def rematch(self) -> "Match":
        """A new match on the same level, with sides changed."""
        seats = [self.seats[seat ^ 1] for seat in range(len(self.seats))]
        return Match(self.level.with_sides_changed(), seats, self.seed + 1)
