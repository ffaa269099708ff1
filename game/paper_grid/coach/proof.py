"""Searches that try every defence, so that what they find may be said. The CPU's try only likely ones."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ...core.deadline import Deadline
from ..cpu.break_ins import break_ins
from ..cpu.candidates import assaults, defences
from ..pieces import MOVE_KINDS, Move
from ..rules import GridState, winning_squares
from ..terrain import each


def legal_moves(state: GridState) -> Iterator[Move]:
    return ((kind, square) for kind in MOVE_KINDS for square in each(state.targets(kind)))


def with_turn(state: GridState, player: int) -> GridState:
    """The same field with `player` to move, as if the other had passed."""
    return GridState(state.field, player, player)


class Proof:
    """Whether `attacker` takes the flag within some turns. Raises OutOfTime.

    A win that it finds is certain. That there is none is certain only if it is `thorough`.
    """

    def __init__(self, attacker: int, deadline: Deadline, thorough: bool = False) -> None:
        self._attacker, self._deadline, self._thorough = attacker, deadline, thorough

    def wins(self, state: GridState, turns: int) -> bool:
        attacking = state.player == self._attacker
        if state.outcome:
            return state.outcome.winner == self._attacker
        if state.in_debt:
            results = (self._wins_after(state, move, turns) for move in legal_moves(state))
            return any(results) if attacking else all(results)
        if winning_squares(state.field, state.player):
            return attacking
        if attacking:
            return turns > 1 and self.attack(state, turns) is not None
        replies = chain(defences(state), legal_moves(state))
        return all(self._wins_after(state, move, turns) for move in replies)

    def attack(self, state: GridState, turns: int) -> Move | None:
        """The attacker's first move of a win in two turns or more."""
        moves: Iterable[Move] = legal_moves(state)
        if not self._thorough:
            ways = [way for way in break_ins(state.field, self._attacker) if way.turns <= turns]
            moves = assaults(state, ways, turns)
        return next((move for move in moves if self._wins_after(state, move, turns - 1)), None)

    def _wins_after(self, state: GridState, move: Move, turns: int) -> bool:
        self._deadline.check()
        return self.wins(state.play_unchecked(*move), turns)


def threatening_move(state: GridState, deadline: Deadline) -> Move | None:
    """A move after which the mover could destroy the other flag, if nothing were done. Raises OutOfTime."""
    for move in legal_moves(state):
        deadline.check()
        after = state.play_unchecked(*move)
        if not after.outcome and winning_squares(after.field, state.player):
            return move
    return None


def heaviest_blow(state: GridState) -> tuple[int, Move | None]:
    """The most enemy pieces that one bomb or fire destroys, and that move."""
    field = state.field
    enemy = field.layout.owned[1 - state.player]
    near = field.terrain.beside(enemy)
    blows = [(kind, square) for kind in ("bomb", "ignite") for square in each(near & state.targets(kind))]
    taken = {blow: (enemy & ~state.play_unchecked(*blow).field.pieces).bit_count() for blow in blows}
    most = max(taken.values(), default=0)
    return most, max(taken, key=taken.__getitem__) if most else None
