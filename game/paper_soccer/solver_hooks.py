"""What the puzzle solver needs to know."""

from collections.abc import Hashable

from msgspec.structs import replace

from ..core.deadline import Deadline
from ..core.game import SolverHooks
from .bounce import BounceState
from .events import Step
from .puzzle_themes import THEMES
from .rules import SoccerState


def _position_key(state: SoccerState) -> Hashable:
    return replace(state, events=())


def _finish(state: SoccerState, deadline: Deadline) -> list[str]:
    if isinstance(state, BounceState):
        return [*map(state.move_towards, state.routes().finish(goal_only=True) or ())]
    deadline.check()
    for move in state.moves():
        after = state.play(move)
        if after.score[state.player] > state.score[state.player]:
            return [move]
        goes_on = after.player == state.player and after.score == state.score and not after.outcome
        if goes_on and isinstance(after.last_line, Step) and (rest := _finish(after, deadline)):
            return [move, *rest]
    return []


SOLVER_HOOKS = SolverHooks(_position_key, _finish, themes=THEMES)
