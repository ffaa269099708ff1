"""Paper Grid's three CPU levels.

Easy picks loosely among sensible moves, makes for the flag now and then, and often overlooks a threat.
Normal looks for a forced attack, and then follows a few lines. Hard does both for as long as it has time.
"""

from collections.abc import Sequence
from math import tanh
from random import Random
from typing import NamedTuple

from ...core.deadline import Deadline
from ...core.search import Search
from ..pieces import Move
from ..rules import GridState
from .break_ins import break_ins
from .candidates import advances, candidates, defences
from .debts import after_instalment, instalment, is_large_debt
from .easy import easy_move
from .evaluation import heuristic, is_separated
from .forcing import ForcingSearch
from .threats import ThreatCheck


class Effort(NamedTuple):
    """The moves that a level weighs, and the turns and positions in which it looks for forced attacks."""

    width: int
    attack: tuple[int, int]
    defence: tuple[int, int]


NORMAL = Effort(width=14, attack=(4, 60), defence=(3, 70))
_HARD = Effort(width=32, attack=(9, 20_000), defence=(4, 20_000))

_NORMAL_LINES = 3
_SEPARATED_LINES = 40
"""Hard's limit when the sides cannot reach each other, so that it fills its own land quickly."""
_INSTALMENT_SECONDS = 0.03
"""Kept back for paying the rest of a large debt without a search."""


class GridModel:
    """At `root`, the search chooses among `choices` alone."""

    root_width = width = 10
    exploration = 0.9
    contempt = 0.0

    def __init__(self, root: GridState, choices: list[Move]) -> None:
        self._root = root
        self._choices = choices

    def turns(self, state: GridState, width: int, deadline: Deadline) -> list[Move]:
        if state is self._root:
            return self._choices
        if not state.in_debt and state.threats():
            return defences(state) + candidates(state, 2 * width)
        return candidates(state, width)

    def after(self, state: GridState, turn: Move) -> GridState:
        return state.play_unchecked(*turn)

    def heuristic(self, state: GridState) -> float:
        return heuristic(state)


def level_moves(state: GridState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    if state.in_debt and deadline.passed(within=_INSTALMENT_SECONDS * is_large_debt(state)):
        return [state.write(*move) for move in instalment(state)]
    if state.in_debt:
        deadline = deadline.share(0.12)  # more sacrifices, and a whole turn, may follow on the same clock
    check = ThreatCheck(state, deadline.share(0.4))
    return [state.write(*check.winning_move() or _choose(state, check, cpu, deadline, random))]


def play_chosen(state: GridState, moves: Sequence[str]) -> GridState:
    return after_instalment(state, [*map(state.parse_move, moves)])


def evaluate(state: GridState, deadline: Deadline) -> float:
    if state.winning_move():
        return -1.0 if state.player else 1.0
    choices = candidates(state, 14) + ([] if state.in_debt else defences(state))
    return tanh(Search(GridModel(state, choices), deadline, Random(0), noise=0).value_of(state) / 3)


def choices_for(state: GridState, check: ThreatCheck, effort: Effort, deadline: Deadline) -> list[Move]:
    """The start of a forced attack. Failing that, likely moves that are not seen to lose the flag."""
    if state.in_debt:
        likely = candidates(state, effort.width)
        return check.safe_moves(likely) or likely[:1]
    turns, positions = effort.attack
    attack = ForcingSearch(state.player, deadline.share(0.2), positions).winning_move(state, turns)
    if attack and check.is_safe(attack):
        return [attack]
    likely = list(dict.fromkeys(candidates(state, effort.width) + _advances(state, 6)[: effort.width // 4]))
    safe = check.safe_moves(likely)
    turns, positions = effort.defence
    escapes = ForcingSearch(1 - state.player, deadline.share(0.4), positions).escapes(state, safe, turns)
    return [*filter(check.is_safe, escapes)] or safe or likely[:1]


def _choose(state: GridState, check: ThreatCheck, cpu: str, deadline: Deadline, random: Random) -> Move:
    if cpu == "easy":
        return easy_move(state, random)
    model = GridModel(state, choices_for(state, check, NORMAL if cpu == "normal" else _HARD, deadline))
    if cpu == "normal":
        return Search(model, deadline, random, noise=0.8).best_turn(state, _NORMAL_LINES)
    search = Search(model, deadline, random)
    return search.best_turn(state, _SEPARATED_LINES) if is_separated(state.field) else search.best_turn(state)


def _advances(state: GridState, turns: int) -> list[Move]:
    return advances(state, [way for way in break_ins(state.field, state.player) if way.turns <= turns])
