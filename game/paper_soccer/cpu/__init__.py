"""Paper Soccer's CPU levels.

Easy heads for the goal and does not look at the reply. Normal looks at the reply. Hard searches
as many whole turns ahead as its time allows, and also plays for Master once every turn loses at once.
The eight ranks are in `ranks`.
"""

from collections.abc import Sequence
from math import tanh
from random import Random

from ...core.cpu_levels import MASTER
from ...core.deadline import Deadline
from ...core.opponents import OPPONENTS
from ...core.search import Search
from .. import master
from ..bounce import BounceState
from ..rules import SoccerState
from .bounces import BounceModel
from .model import SoccerModel, StateT, Turn
from .ranks import rank_turn
from .steps import StepModel, StepState

_EASY_WIDTH = 24
_EASY_LONGEST = 5
"""The most steps of a turn that Easy will find, unless every turn is longer."""

_EASY_ERROR = 2.5
"""The most by which Easy misjudges a turn, in squares of progress."""


def choose_moves(state: SoccerState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    if cpu in OPPONENTS:
        return [*map(state.move_towards, rank_turn(state, OPPONENTS[cpu], deadline, random))]
    uses_traps = cpu in ("hard", MASTER)
    if isinstance(state, BounceState):
        master_turn = master.player().turn(state, deadline) if cpu == MASTER else ()
        turn = master_turn or _choose(BounceModel(state, uses_traps), state, cpu, deadline, random)
    else:
        assert isinstance(state, StepState)
        turn = _choose(StepModel(state, uses_traps), state, cpu, deadline, random)
    return [*map(state.move_towards, turn)]


def play_chosen(state: SoccerState, moves: Sequence[str]) -> SoccerState:
    """Where dead ends are forbidden, checking a step is a search of the whole pitch."""
    return state.follow([*map(state.direction_of, moves)])


def evaluate(state: SoccerState, deadline: Deadline) -> float:
    if isinstance(state, BounceState):
        return _evaluate(BounceModel(state, True), state, deadline)
    assert isinstance(state, StepState)
    return _evaluate(StepModel(state, True), state, deadline)


def _evaluate(model: SoccerModel[StateT], state: StateT, deadline: Deadline) -> float:
    model.contempt = 0.0
    worth = Search(model, deadline, Random(0), noise=0).value_of(state)
    goals = round(worth / model.GOAL)
    progress = (worth - goals * model.GOAL) / state.pitch.shape.height
    return tanh(0.7 * goals + progress)


def _choose(model: SoccerModel[StateT], state: StateT, cpu: str, deadline: Deadline, random: Random) -> Turn:
    if cpu == "easy":
        return _easy_turn(model, state, deadline, random)
    if goal := model.goal_worth_scoring(state, deadline.share(0.5)):
        return goal
    if cpu == "normal":
        search = Search(model, deadline, random, noise=model.normal_noise)
        return search.best_turn(state, model.normal_lines)
    return Search(model, deadline, random).best_turn(state)


def _easy_turn(model: SoccerModel[StateT], state: StateT, deadline: Deadline, random: Random) -> Turn:
    """A short turn that makes progress, chosen with noise."""

    def value(turn: Turn) -> float:
        end = state.ball + sum(state.pitch.offsets[direction] for direction in turn)
        after = state.follow(turn)
        lost = after.outcome is not None and after.outcome.winner == 1 - state.player
        gain = model.progress[state.player][after.ball if after.score == state.score else end]
        return -model.GOAL if lost else gain + random.uniform(0, _EASY_ERROR)

    turns = model.turns(state, _EASY_WIDTH, deadline)
    longest = max(_EASY_LONGEST, min(map(len, turns)))
    return max((turn for turn in turns if len(turn) <= longest), key=value)
