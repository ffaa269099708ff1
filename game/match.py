"""A match: its seats, its history, undo and the die. The one place where a move is applied."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from game.catalog import find_game
from game.cpu import CPU_LEVELS
from game.definition import Level
from game.errors import unknown
from game.state import CHANCE, SIDES, IllegalMove, Outcome, State

HUMAN: Final = "human"
SEAT_KINDS: Final = (HUMAN, *CPU_LEVELS)


class Seat(NamedTuple):
    """Who plays a side. `kind` is HUMAN or a CPU level."""

    kind: str
    name: str

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


class Turn(NamedTuple):
    """One player's run of moves."""

    player: int
    moves: tuple[str, ...]


def seats_for(kinds: Sequence[str]) -> tuple[Seat, ...]:
    """Named seats of these kinds. Raises BadInput."""
    seats = []
    for number, kind in enumerate(kinds, 1):
        if kind not in SEAT_KINDS:
            raise unknown("seat", kind, SEAT_KINDS)
        person = "You" if kinds.count(HUMAN) == 1 else f"Player {number}"
        seats.append(Seat(kind, person if kind == HUMAN else f"{kind.title()} CPU"))
    return tuple(seats)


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
        self._undone: list[str] = []
        self._resignation: Outcome | None = None

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def outcome(self) -> Outcome | None:
        return self._resignation or self.state.outcome

    @property
    def seat(self) -> Seat | None:
        """Who is to move; None when the die is, or the match is over."""
        return None if self.outcome or self.state.player == CHANCE else self.seats[self.state.player]

    def play(self, move: str) -> None:
        """Apply a move. Raises IllegalMove and changes nothing if it is refused."""
        if self._resignation:
            raise IllegalMove("The match is over.")
        player = self.state.player
        self.states.append(self.state.play(move))
        self.moves.append(move)
        earlier = self.turns.pop().moves if self.turns and self.turns[-1].player == player else ()
        self.turns.append(Turn(player, (*earlier, move)))
        if self._undone and self._undone.pop() != move:
            self._undone.clear()

    def roll(self) -> None:
        """Throw the die. The seed and the number of earlier throws fix the result."""
        if self.state.player != CHANCE:
            raise IllegalMove("It is not time to roll.")
        throws = sum(state.player == CHANCE for state in self.states)
        self.play(Random(f"{self.seed}:die:{throws}").choice(self.state.moves()))

    @property
    def can_undo(self) -> bool:
        return self._resignation is not None or self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.outcome

    def undo(self) -> None:
        """Take back a resignation, or a person's last move and the CPU's after it; never a roll."""
        if self._resignation:
            self._resignation = None
        elif (kept := self._last_decision()) is not None:
            self._undone += reversed(self.moves[kept:])
            while len(self.moves) > kept:
                del self.moves[-1], self.states[-1]
                player, moves = self.turns.pop()
                if len(moves) > 1:
                    self.turns.append(Turn(player, moves[:-1]))

    def redo(self) -> None:
        """Play again what one undo took back."""
        while self.can_redo:
            self.play(self._undone[-1])
            if self.seat is None or self.seat.human:
                break

    def _last_decision(self) -> int | None:
        if not any(seat.human for seat in self.seats):
            return None
        for index in reversed(range(len(self.moves))):
            player = self.states[index].player
            if player == CHANCE:
                break
            if self.seats[player].human:
                return index
        return None

    def resign(self, player: int) -> None:
        if self.outcome:
            raise IllegalMove("The match is over.")
        self._resignation = Outcome(1 - player, f"{SIDES[player]} resigned.")

    def rematch(self) -> "Match":
        """A new match on the same level, with sides changed."""
        return Match(self.level, self.seats[::-1], self.seed + 1)
