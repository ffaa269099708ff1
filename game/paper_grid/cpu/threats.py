"""An exact look at the next turn: who can destroy a flag, and how that is stopped."""

from itertools import chain, islice

from ...core.deadline import Deadline
from ..field import Layout
from ..pieces import SCRAMBLERS, Move
from ..rules import GridState, winning_squares
from ..terrain import each
from .candidates import candidates, debt_payments, defences

_MOST_DEBTS = 1000
"""A large debt can be paid in millions of ways. Past this many positions, debts are ignored."""

# Every pointer stops an enemy ray equally well, so only one is tried.
_DEFENSIVE_KINDS = ("bomb", "north", "plant", "ignite", *SCRAMBLERS, "sacrifice")


class ThreatCheck:
    """Questions about one position. The deadline limits only the time spent on ways of paying debts."""

    def __init__(self, state: GridState, deadline: Deadline) -> None:
        self._state = state
        self._deadline = deadline
        self._known: dict[tuple[Layout, int], bool] = {}

    def winning_move(self) -> Move | None:
        """A move that destroys the other flag, or pays a debt so that the coming turn can."""
        state = self._state
        if not state.in_debt:
            return state.winning_move()
        other = 1 - state.player
        if state.turn == other and _could_be_reached(state, other):
            return next((move for move in debt_payments(state) if self._loses_after(move, other)), None)
        return None

    def is_safe(self, move: Move) -> bool:
        return not self._loses_after(move, self._state.player)

    def safe_moves(self, likely: list[Move]) -> list[Move]:
        """The `likely` moves that keep the flag for another turn. If none does, a few others that do."""
        state = self._state
        if safe := [move for move in likely if self.is_safe(move)]:
            return safe
        others = ((kind, square) for kind in _DEFENSIVE_KINDS for square in each(state.targets(kind)))
        moves = dict.fromkeys(chain(defences(state), candidates(state, 60), others))
        return list(islice((move for move in moves if self.is_safe(move)), 6))

    def _loses_after(self, move: Move, player: int) -> bool:
        return self._loses(self._state.play_unchecked(*move), player)

    def _loses(self, state: GridState, player: int) -> bool:
        """Whether `player` loses the flag before their next turn, debts paid as each side likes."""
        if state.outcome:
            return state.outcome.winner != player
        if not state.in_debt:
            return state.player != player and bool(winning_squares(state.field, state.player))
        key = state.field.layout, player
        if key not in self._known:
            if state.turn != player or not _could_be_reached(state, player):
                return False
            if len(self._known) > _MOST_DEBTS or self._deadline.passed():
                return bool(winning_squares(state.field, 1 - player))
            loses = (self._loses(state.play_unchecked(*move), player) for move in debt_payments(state))
            self._known[key] = all(loses) if state.player == player else any(loses)
        return self._known[key]


def _could_be_reached(state: GridState, player: int) -> bool:
    """False if no enemy ray could come beside `player`'s flag, whatever pieces were given up."""
    field, terrain = state.field, state.field.terrain
    sources = field.layout.owned[1 - player] & ~field.layout.plants
    rubble = field.layout.rubble | field.pieces
    beside_flag = terrain.beside(terrain.flags[player])
    return any(terrain.rays(sources, direction, field.clear, rubble) & beside_flag for direction in range(4))
