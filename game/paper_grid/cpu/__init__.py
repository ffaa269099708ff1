"""Paper Grid's three CPU levels.

Easy picks loosely among a few natural moves, and can overlook a threat. Normal follows a few lines.
Hard searches as far ahead as its time allows.
"""

from math import tanh
from random import Random

from game.core.deadline import Deadline
from game.core.search import Search
from game.paper_grid.cpu.candidates import Move, candidates, parries
from game.paper_grid.cpu.evaluation import is_jammed, judge
from game.paper_grid.cpu.threats import Tactics
from game.paper_grid.rules import GridState, strikes

_NORMAL_LINES = 3
_JAMMED_LINES = 40
"""Hard's limit when the sides cannot reach each other, so that filling in goes briskly."""


class GridKnowledge:
    """At `root`, the search chooses among `choices` alone."""

    root_width = width = 10
    curiosity = 0.9
    contempt = 0.0

    def __init__(self, root: GridState, choices: list[Move]) -> None:
        self._root = root
        self._choices = choices

    def turns(self, state: GridState, width: int, deadline: Deadline) -> list[Move]:
        if state is self._root:
            return self._choices
        if not state.in_debt and strikes(state.field, 1 - state.player):
            return parries(state) + candidates(state, 2 * width)
        return candidates(state, width)

    def after(self, state: GridState, turn: Move) -> GridState:
        return state.follow(*turn)

    def judge(self, state: GridState) -> float:
        return judge(state)


def choose_moves(state: GridState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    if state.in_debt and deadline.passed():
        return [state.write(*candidates(state, 1)[0])]
    if state.in_debt:
        deadline = deadline.share(0.12)  # more sacrifices, and a whole turn, may follow on the same clock
    tactics = Tactics(state, deadline.share(0.4))
    return [state.write(*tactics.winning_move() or _choose(state, tactics, cpu, deadline, random))]


def evaluate(state: GridState, deadline: Deadline) -> float:
    choices = candidates(state, 14) + ([] if state.in_debt else parries(state))
    if not state.in_debt and strikes(state.field, state.player):
        return -1.0 if state.player else 1.0
    return tanh(Search(GridKnowledge(state, choices), deadline, Random(0), noise=0).worth(state) / 3)


def _choose(state: GridState, tactics: Tactics, cpu: str, deadline: Deadline, random: Random) -> Move:
    if cpu == "easy":
        return Search(GridKnowledge(state, candidates(state, 5)), deadline, random, noise=9).best(state, 0)
    likely = candidates(state, 32 if cpu == "hard" else 14)
    knowledge = GridKnowledge(state, tactics.safe_moves(likely) or likely[:1])
    if cpu == "normal":
        return Search(knowledge, deadline, random, noise=0.8).best(state, _NORMAL_LINES)
    search = Search(knowledge, deadline, random)
    return search.best(state, _JAMMED_LINES) if is_jammed(state.field) else search.best(state)
