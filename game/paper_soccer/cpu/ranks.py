"""The eight ranks. Under the bounce rules they imitate people, and under the others they search."""

from random import Random

from ...core.deadline import Deadline
from ...core.opponents import Opponent
from ...core.search import Search
from ..blas import use_one_thread
from ..bounce import BounceState
from ..rules import SoccerState
from .model import Turn
from .profiles import PEOPLE, STEP_PLANNERS, Planner
from .steps import StepModel, StepState


def rank_turn(state: SoccerState, opponent: Opponent, deadline: Deadline, random: Random) -> Turn:
    if isinstance(state, BounceState):
        use_one_thread()
        from .imitator import imitated_turn  # late, so that the window's process does not load numpy

        return imitated_turn(state, PEOPLE[opponent.rank], opponent.bold, deadline, random)
    assert isinstance(state, StepState)
    return _planned_turn(state, STEP_PLANNERS[opponent.rank], deadline, random)


def _planned_turn(state: StepState, planner: Planner, deadline: Deadline, random: Random) -> Turn:
    careful = random.random() < planner.care
    model = StepModel(state, uses_traps=careful)
    if goal := model.goal_worth_scoring(state, deadline):
        return goal
    if careful:
        return Search(model, deadline.after_work(planner.lookahead), random).best_turn(state)
    model.root_width = planner.width
    return Search(model, deadline.after_work(2 * planner.width), random, planner.noise).best_turn(state, 0)
