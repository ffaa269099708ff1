"""What the CPU knows under all the rules."""

from typing import Generic, TypeVar

from ...core.deadline import Deadline
from ..progress import GOAL, progress_of
from ..rules import SoccerState

Turn = tuple[int, ...]
"""A turn, or as much of one as the rules let a player choose at once, as directions."""

StateT = TypeVar("StateT", bound=SoccerState)


class SoccerModel(Generic[StateT]):
    """Values are in squares of progress towards the goal.

    With `uses_traps`, it also weighs turns that make no progress: traps, and dead ends that do not lose.
    """

    GOAL = GOAL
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
        self._score = state.score
        self.uses_traps = uses_traps
        self.progress = progress_of(state.pitch)

    def turns(self, state: StateT, width: int, deadline: Deadline) -> list[Turn]:
        raise NotImplementedError

    def goal(self, state: StateT, deadline: Deadline) -> Turn | None:
        """A turn that scores, if there is one."""
        raise NotImplementedError

    def goal_worth_scoring(self, state: StateT, deadline: Deadline) -> Turn | None:
        """As `goal`, unless that goal would end the game without winning it."""
        goal = self.goal(state, deadline)
        outcome = state.follow(goal).outcome if goal else None
        return goal if outcome is None or outcome.winner == state.player else None

    def heuristic(self, state: StateT) -> float:
        raise NotImplementedError

    def after(self, state: StateT, turn: Turn) -> StateT:
        return state.follow(turn)

    def goals_gained(self, state: StateT) -> int:
        """By how many goals the model's side has gained since the position that the model was made for."""
        gained = [now - before for now, before in zip(state.score, self._score, strict=True)]
        return gained[self.side] - gained[1 - self.side]

    def goal_lead(self, state: StateT) -> float:
        return self.GOAL * (state.score[state.player] - state.score[1 - state.player])
