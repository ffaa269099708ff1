"""What the puzzle solver needs to know."""

from collections.abc import Hashable

from game.core.game import SolverHooks
from game.paper_grid.cpu.candidates import candidates, parries
from game.paper_grid.rules import GridState, strikes
from game.paper_grid.terrain import each


def _position_key(state: GridState) -> Hashable:
    return state.field.layout, state.player, state.turn, state.in_debt


def _finish(state: GridState) -> list[str]:
    squares = 0 if state.in_debt else strikes(state.field, state.player)
    kinds = ("ignite" if square & state.field.layout.rubble else "bomb" for square in each(squares))
    return [state.write(next(kinds), next(each(squares)))] if squares else []


def _likely(state: GridState) -> list[str]:
    return [] if state.in_debt else [state.write(*move) for move in (*parries(state), *candidates(state, 8))]


SOLVER_HOOKS = SolverHooks(_position_key, _finish, _likely, lambda state: state.in_debt)
