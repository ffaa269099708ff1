"""The eight ranks. Under the bounce rules they imitate people, and under the others they search."""

from random import Random

from ...core.deadline import Deadline
from ...core.opponents import Opponent
from ...core.search import Search
from ..blas import use_one_thread
from ..bounce import BounceState
from ..rules import SoccerState
from .model import SoccerModel, StateT, Turn
from .profiles import PEOPLE, STEP_PLANNERS, Planner
from .steps import StepModel, StepState


def rank_turn(state: SoccerState, opponent: Opponent, deadline: Deadline, random: Random) -> Turn:
    if isinstance(state, BounceState):
        use_one_thread()
        from .imitator import imitated_turn  # late, so that the window's process does not load numpy

        return imitated_turn(state, PEOPLE[opponent.rank], opponent.bold, deadline, random)
    assert isinstance(state, StepState)
    planner = STEP_PLANNERS[opponent.rank]
    return _planned_turn(StepModel(state, planner.uses_traps), state, planner, deadline, random)


def _planned_turn(
    model: SoccerModel[StateT], state: StateT, planner: Planner, deadline: Deadline, random: Random
) -> Turn:
    if goal := model.goal_worth_scoring(state, deadline):
        return goal
    search = Search(model, deadline.after_work(planner.work + 60), random, planner.noise)
    return search.best_turn(state) if planner.work else search.best_turn(state, 0)
