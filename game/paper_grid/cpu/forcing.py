"""A narrow, deep search for an attack on the flag that no likely defence stops."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from ...core.deadline import Deadline, OutOfTime
from ..field import Layout
from ..pieces import Move
from ..rules import GridState, winning_squares
from .break_ins import BreakIn, break_ins
from .candidates import assaults, debt_payments, parries


class ForcingSearch:
    """For `attacker`. It gives up at the deadline, or when it has looked at so many `positions`."""

    def __init__(self, attacker: int, deadline: Deadline, positions: int) -> None:
        self._attacker = attacker
        self._deadline = deadline
        self._positions = positions
        self._known: dict[tuple[Layout, int], Move | None] = {}
        self._break_ins: dict[Layout, list[BreakIn]] = {}
        self._refutations: dict[int, Move] = {}

    def winning_move(self, state: GridState, turns: int) -> Move | None:
        """The start of the quickest attack that takes the flag within `turns` turns."""
        with suppress(OutOfTime):
            for left in range(2, turns + 1):
                if move := self._attack(state, left):
                    return move
        return None

    def escapes(self, state: GridState, likely: list[Move], turns: int) -> list[Move]:
        """If such an attack is coming, the parries and `likely` moves that were found to stop it."""
        found = []
        with suppress(OutOfTime):
            if self._wins(GridState(state.field, self._attacker, self._attacker), turns):
                for move in dict.fromkeys(chain(self._defences(state, turns), likely)):
                    if not self._wins(self._after(state, move), turns):
                        found.append(move)
        return found

    def _wins(self, state: GridState, left: int) -> bool:
        if state.outcome:
            return state.outcome.winner == self._attacker
        if winning_squares(state.field, state.player):
            return state.player == self._attacker
        if state.player == self._attacker:
            return left > 1 and self._attack(state, left) is not None
        return self._beats_defences(state, left)

    def _attack(self, state: GridState, left: int) -> Move | None:
        key = state.field.layout, left
        if key not in self._known:
            moves = assaults(state, self._ways(state, left), left)
            self._known[key] = next((m for m in moves if self._wins(self._after(state, m), left - 1)), None)
        return self._known[key]

    def _beats_defences(self, state: GridState, left: int) -> bool:
        """An attack with no way left to the flag is dropped before any defence is listed."""
        if not state.threats() and not (left > 1 and self._ways(state, left)):
            return False
        for move in self._defences(state, left):
            if not self._wins(self._after(state, move), left):
                self._refutations[left] = move
                return False
        return True

    def _defences(self, state: GridState, left: int) -> Iterator[Move]:
        last = self._refutations.get(left)
        first = [last] if last and last[1] & state.targets(last[0]) else []
        return chain(first, parries(state, self._ways(state, left)))

    def _ways(self, state: GridState, left: int) -> list[BreakIn]:
        layout = state.field.layout
        if layout not in self._break_ins:
            self._break_ins[layout] = break_ins(state.field, self._attacker)
        return [way for way in self._break_ins[layout] if way.turns <= left]

    def _after(self, state: GridState, move: Move) -> GridState:
        """With any debts paid in the most obvious way."""
        while True:
            self._positions -= 1
            if self._positions < 0 or self._deadline.passed():
                raise OutOfTime
            state = state.play_unchecked(*move)
            if not state.in_debt:
                return state
            move = debt_payments(state)[0]
