"""Looking ahead from a few chosen turns, for the strongest ranks. Importing this loads numpy."""

from collections.abc import Sequence
from random import Random

from ...core.deadline import Deadline
from ...core.search import WIN, Search
from ..bounce import BounceState
from ..directions import DIRECTIONS_IN
from ..master import plain
from .bounces import BounceModel
from .model import Turn


class _ShortlistModel(BounceModel):
    """It starts from the given turns, and looks at others only if all of those lose."""

    root_width = 10
    noise = 0.05

    def __init__(self, state: BounceState, shortlist: Sequence[Turn]) -> None:
        super().__init__(state, uses_traps=True)
        self._root, self._shortlist = state, shortlist

    def turns(self, state: BounceState, width: int, deadline: Deadline) -> list[Turn]:
        if state is self._root and width == self.root_width:
            return list(self._shortlist)
        return self.other_turns(state, width, deadline)

    def other_turns(self, state: BounceState, width: int, deadline: Deadline) -> list[Turn]:
        return super().turns(state, width, deadline)


class _MasterModel(_ShortlistModel):
    """Master's network also judges a position within a turn, so replies are searched step by step."""

    exploration = 0.12
    noise = 0.01

    def other_turns(self, state: BounceState, width: int, deadline: Deadline) -> list[Turn]:
        return super().other_turns(state, width, deadline) if state is self._root else _branches(state)

    def heuristic(self, state: BounceState) -> float:
        value = plain.value_of(state)
        return value * WIN if abs(value) == 1 else value


def _branches(state: BounceState) -> list[Turn]:
    """Each step on the classic pitch, with the steps that it forces."""
    branches = []
    for direction in DIRECTIONS_IN[state.free[state.ball]]:
        free, steps = bytearray(state.free), [direction]
        point = state.pitch.draw(free, state.ball, direction)
        while free[point].bit_count() == 1 and point not in state.pitch.scorer:
            steps += DIRECTIONS_IN[free[point]]
            point = state.pitch.draw(free, point, steps[-1])
        branches.append(tuple(steps))
    return branches


def best_of(state: BounceState, shortlist: Sequence[Turn], deadline: Deadline, random: Random) -> Turn:
    model = (_MasterModel if plain.plays(state) else _ShortlistModel)(state, shortlist)
    return Search(model, deadline, random, model.noise).best_turn(state)
