"""Master's turn, within its time."""

import numpy as np

from ...core.deadline import Deadline
from ..bounce import BounceState
from ..level import CLASSIC
from ..rules import SoccerState
from . import search
from .board import BOARD
from .network import aligned, net_of
from .weights import Weights

_SETTINGS = search.SearchSettings(exploration=0.12, smoothing=0.4, reach=5, bounces=30)
_LINES_AT_ONCE = 25
_LINES_AT_A_CUT = 2
"""Where the chosen turn was cut at a bounce. The time is up by then, and a turn can have a dozen cuts."""


class Searcher:
    """It keeps what it has found from turn to turn, until that fills half of its memory."""

    def __init__(self, weights: Weights) -> None:
        self.tree, self._board, self._net = search.new_tree(_SETTINGS), aligned(BOARD), net_of(weights)
        self._search(CLASSIC.start(), 0, -1)

    @property
    def judged(self) -> int:
        return int(self.tree["judged"])

    def _search(self, state: SoccerState, lines: int, fill_limit: float) -> tuple[float, int, bool]:
        position = np.frombuffer(state.free, np.uint8), state.ball, state.player
        return search.search(self.tree, self._board, self._net, *position, lines, float(fill_limit))

    def _search_until(self, state: SoccerState, deadline: Deadline) -> tuple[float, int]:
        branches, nodes = self.tree["branch_count"], self.tree["node_count"]
        if branches > search.MOST_BRANCHES / 2 or nodes > search.MOST_NODES / 2:
            self._search(state, 0, -1)
        while True:
            value, steps, settled = self._search(state, _LINES_AT_ONCE, 0.95)
            if settled or deadline.passed():
                return value, steps

    def value_of(self, state: SoccerState, deadline: Deadline) -> float:
        """To the player to move, from -1 to 1."""
        return max(-1, min(1, self._search_until(state, deadline)[0]))

    def value_after_lines(self, state: SoccerState, lines: int) -> float:
        """As `value_of`, but by a search of a fixed size that starts from nothing."""
        self._search(state, 0, -1)
        return max(-1, min(1, self._search(state, lines, 0.95)[0]))

    def proves_win(self, state: SoccerState, lines: int, promise: float) -> bool:
        """Whether so many lines prove that the mover wins. None are spent below the value `promise`."""
        if self._search(state, 0, -1)[0] < promise:
            return False
        return self._search(state, lines, 0.95)[0] > search.PROVEN

    def turn(self, state: BounceState, deadline: Deadline) -> list[int]:
        """The steps of a turn; or as many as are worth taking, if every way on from there loses at once."""
        if goal := state.routes().finish(goal_only=True):
            return list(goal)
        steps, turn = self._search_until(state, deadline)[1], []
        while steps:
            turn += (branch := [int(digit) for digit in f"{abs(steps):o}"[1:]])
            state = state.follow(branch)
            steps = self._search(state, _LINES_AT_A_CUT, 0.99)[1] if steps < 0 else 0
        return turn
