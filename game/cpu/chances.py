"""Blue's chance of winning before each turn of a match, where the game has a yardstick for its level."""

from ..core.deadline import Deadline
from ..core.state import State
from ..core.yardstick import Yardstick
from ..match.match import Match
from ..registry import find_game
from .jobs import Job, position
from .worker import Worker

_SURE = 99
"""The most per cent that a side is given before the end."""


class ChanceJob(Job[list[float]], frozen=True):
    """It does not search, so it is quick, and gives one answer with or without Master."""

    counts: list[int]
    """How many of the moves lead to each position."""

    def run(self, deadline: Deadline) -> list[float]:
        yardstick = find_game(self.level.game).yardstick
        assert yardstick
        return [_chance(yardstick, position(self.level, self.moves[:count])) for count in self.counts]


def _chance(yardstick: Yardstick[State], state: State) -> float:
    if state.outcome:
        return {0: 1.0, 1: 0.0, None: 0.5}[state.outcome.winner]
    return min(_SURE, max(100 - _SURE, 100 * yardstick.chance(state))) / 100


class Chances:
    """Unlike the review's values these have no hindsight: each knows only its own position."""

    def __init__(self, match: Match) -> None:
        self.known = match.game.yardstick_for(match.level) is not None
        self.values: list[float] = []
        """Before each turn, and in the final position. It is empty until `done`, and unless `known`."""
        self._job = ChanceJob(match.level, tuple(match.moves), "hard", 0, match.turn_starts)

    @property
    def done(self) -> bool:
        return bool(self.values) or not self.known

    def update(self, worker: Worker) -> None:
        if not self.done:
            self.values = worker.poll_for(ChanceJob) or []
        if not (self.done or worker.thinking):
            worker.submit(self._job)
