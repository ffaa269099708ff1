"""The next turn, looked at exactly: who can destroy a flag, and how that is stopped."""

from itertools import chain, islice

from game.core.deadline import Deadline
from game.paper_grid.cpu.candidates import Move, candidates, parries, payments
from game.paper_grid.field import Layout
from game.paper_grid.pieces import SCRAMBLERS
from game.paper_grid.rules import GridState, strikes
from game.paper_grid.terrain import each

_MOST_DEBTS = 1000
"""A large debt can be paid in millions of ways. Past this many positions, debts are ignored."""

# Whatever way a pointer points, it stands in the enemy's way just the same.
_DEFENCES = ("bomb", "north", "plant", "ignite", *SCRAMBLERS, "sacrifice")


class Tactics:
    """Questions about one position. The deadline limits only the time spent on ways of paying debts."""

    def __init__(self, state: GridState, deadline: Deadline) -> None:
        self._state = state
        self._deadline = deadline
        self._known: dict[tuple[Layout, int], bool] = {}

    def winning_move(self) -> Move | None:
        """A move that destroys the other flag, or pays a debt so that the coming turn can."""
        state = self._state
        if not state.in_debt:
            for square in each(strikes(state.field, state.player)):
                return "ignite" if square & state.field.layout.rubble else "bomb", square
        elif state.turn != state.player and _within_sight(state, 1 - state.player):
            return next((move for move in payments(state) if self._falls_after(move, 1 - state.player)), None)
        return None

    def safe_moves(self, likely: list[Move]) -> list[Move]:
        """The `likely` moves that keep the flag for another turn. If none does, a few others that do."""
        state = self._state
        if safe := [move for move in likely if not self._falls_after(move, state.player)]:
            return safe
        others = ((kind, square) for kind in _DEFENCES for square in each(state.targets(kind)))
        moves = dict.fromkeys(chain(parries(state), candidates(state, 60), others))
        return list(islice((move for move in moves if not self._falls_after(move, state.player)), 6))

    def _falls_after(self, move: Move, player: int) -> bool:
        return self._falls(self._state.follow(*move), player)

    def _falls(self, state: GridState, player: int) -> bool:
        """Whether `player` loses the flag before their next turn, debts paid as each side likes."""
        if state.outcome:
            return state.outcome.winner != player
        if not state.in_debt:
            return state.player != player and bool(strikes(state.field, state.player))
        key = state.field.layout, player
        if key not in self._known:
            if state.turn != player or not _within_sight(state, player):
                return False
            if len(self._known) > _MOST_DEBTS or self._deadline.passed():
                return bool(strikes(state.field, 1 - player))
            falls = (self._falls(state.follow(*move), player) for move in payments(state))
            self._known[key] = all(falls) if state.player == player else any(falls)
        return self._known[key]


def _within_sight(state: GridState, player: int) -> bool:
    """False if no enemy ray could come beside `player`'s flag, whatever pieces were given up."""
    field, terrain = state.field, state.field.terrain
    sources, rubble = (
        field.layout.owned[1 - player] & ~field.layout.plants,
        field.layout.rubble | field.pieces,
    )
    door = terrain.beside(terrain.flags[player])
    return any(terrain.rays(sources, way, field.clear, rubble) & door for way in range(4))
