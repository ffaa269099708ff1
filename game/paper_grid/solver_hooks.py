"""What the puzzle solver needs to know."""

from collections.abc import Hashable

from ..core.deadline import Deadline
from ..core.game import SolverHooks
from .cpu.candidates import candidates, defences
from .puzzle_themes import THEMES
from .rules import GridState


def _position_key(state: GridState) -> Hashable:
    return state.field.layout, state.player, state.turn, state.in_debt


def _finish(state: GridState, deadline: Deadline) -> list[str]:
    return [state.write(*move)] if (move := state.winning_move()) else []


def _likely(state: GridState) -> list[str]:
    return [] if state.in_debt else [state.write(*move) for move in (*defences(state), *candidates(state, 8))]


SOLVER_HOOKS = SolverHooks(_position_key, _finish, _likely, lambda state: state.in_debt, themes=THEMES)
