"""What the CPU knows under all the rules: how good each point of the pitch is to have the ball on."""

from functools import lru_cache
from math import dist
from typing import Generic, TypeVar

from ...core.deadline import Deadline
from ..pitch import FAR, Pitch
from ..rules import SoccerState

Turn = tuple[int, ...]
"""A turn, or as much of one as the rules let a player choose at once, as directions."""

StateT = TypeVar("StateT", bound=SoccerState)


class SoccerModel(Generic[StateT]):
    """Values are in squares of progress towards the goal.

    With `uses_traps`, it also weighs turns that make no progress: traps, and dead ends that do not lose.
    """

    GOAL = 200.0
    root_width: int
    width: int
    normal_noise: float
    """The most by which Normal misjudges a turn."""
    normal_lines = 0
    """How many lines Normal follows past the reply."""
    exploration = 1.5
    contempt = 30.0

    def __init__(self, state: StateT, uses_traps: bool) -> None:
        self.side = state.player
        self.uses_traps = uses_traps
        self.progress = _progress(state.pitch)

    def turns(self, state: StateT, width: int, deadline: Deadline) -> list[Turn]:
        raise NotImplementedError

    def goal(self, state: StateT, deadline: Deadline) -> Turn | None:
        """A turn that scores, if there is one."""
        raise NotImplementedError

    def heuristic(self, state: StateT) -> float:
        raise NotImplementedError

    def after(self, state: StateT, turn: Turn) -> StateT:
        return state.follow(turn)

    def goal_lead(self, state: StateT) -> float:
        return self.GOAL * (state.score[state.player] - state.score[1 - state.player])


@lru_cache(maxsize=8)
def steps_to_goals(pitch: Pitch) -> list[list[int]]:
    """For each player and point: the fewest steps to the goal attacked, on an empty pitch."""
    return [pitch.distances(pitch.inside, goal) for goal in pitch.goals]


@lru_cache(maxsize=8)
def _progress(pitch: Pitch) -> tuple[list[float], list[float]]:
    """For each player and point: how much nearer it is to the goal attacked than to the other."""
    away = []
    for goal, steps in zip(pitch.goals, steps_to_goals(pitch), strict=True):
        mouth = pitch.spot(goal[len(goal) // 2])
        away.append([0 if n == FAR else n + 0.3 * dist(pitch.spot(p), mouth) for p, n in enumerate(steps)])
    first = [(south - north) / 2.6 for north, south in zip(*away, strict=True)]
    for point, scorer in pitch.scorer.items():
        first[point] = -SoccerModel.GOAL if scorer else SoccerModel.GOAL
    return first, [-value for value in first]
