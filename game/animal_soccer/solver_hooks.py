"""What the puzzle solver needs to know."""

from collections.abc import Hashable

from ..core.deadline import Deadline
from ..core.game import SolverHooks
from . import transitions
from .notation import DONE
from .position import Phase
from .puzzle_themes import THEMES
from .rules import AnimalState


def _position_key(state: AnimalState) -> Hashable:
    teams = tuple(frozenset(team) for team in state.teams)
    return teams, state.ball, state.attacker, state.phase, state.steps, state.rolls


def _finish(state: AnimalState, deadline: Deadline) -> list[str]:
    for flight in state.flights() if state.phase is Phase.PLAY else ():
        if flight.result == "goal":
            return [flight.move]
        if flight.result == "kept" and flight.end in state.field.goal_mouths[state.team]:
            after = transitions.fly(state, flight)
            stays = [DONE] * (after.phase is Phase.ATTACK)
            if (transitions.stop(after) if stays else after).score != state.score:
                return [flight.move, *stays]
    return []


SOLVER_HOOKS = SolverHooks(_position_key, _finish, themes=THEMES)
