"""Paper Grid's three CPU levels.

Easy picks loosely among a few natural moves, and can overlook a threat. Normal follows a few lines.
Hard searches as far ahead as its time allows.
"""

from collections.abc import Sequence
from math import tanh
from random import Random

from ...core.deadline import Deadline
from ...core.search import Search
from ..pieces import Move
from ..rules import GridState
from .break_ins import break_ins
from .candidates import advances, candidates, defences
from .debts import after_instalment, instalment, is_large_debt
from .evaluation import heuristic, is_separated
from .forcing import ForcingSearch
from .threats import ThreatCheck

_EASY_DARING = 0.5
"""How often Easy presses on with a short way to the flag, without a look at the reply."""
_NORMAL_LINES = 3
_NORMAL_ATTACK_TURNS = 5
_NORMAL_ATTACK_POSITIONS = 80
_HARD_ATTACK_TURNS = 9
_HARD_ATTACK_POSITIONS = 20_000
_HARD_DEFENCE_TURNS = 3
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


def choose_moves(state: GridState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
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


def _choose(state: GridState, check: ThreatCheck, cpu: str, deadline: Deadline, random: Random) -> Move:
    if cpu == "easy":
        return _easy(state, deadline, random)
    return (_normal if cpu == "normal" else _hard)(state, check, deadline, random)


def _easy(state: GridState, deadline: Deadline, random: Random) -> Move:
    daring = random.random() < _EASY_DARING and not state.threats()
    choices = (daring and _advances(state, 3)[:3]) or candidates(state, 5)
    return Search(GridModel(state, choices), deadline, random, noise=9).best_turn(state, 0)


def _normal(state: GridState, check: ThreatCheck, deadline: Deadline, random: Random) -> Move:
    if attack := forced_win(
        state, check, deadline.share(0.5), _NORMAL_ATTACK_TURNS, _NORMAL_ATTACK_POSITIONS
    ):
        return attack
    model = GridModel(state, safe_choices(state, check, 14))
    return Search(model, deadline, random, noise=0.8).best_turn(state, _NORMAL_LINES)


def _hard(state: GridState, check: ThreatCheck, deadline: Deadline, random: Random) -> Move:
    choices = safe_choices(state, check, 32)
    if attack := forced_win(state, check, deadline.share(0.2), _HARD_ATTACK_TURNS, _HARD_ATTACK_POSITIONS):
        return attack
    enemy = ForcingSearch(1 - state.player, deadline.share(0.2), _HARD_ATTACK_POSITIONS)
    choices = [move for move in choices if not enemy.loses_after(state, move, _HARD_DEFENCE_TURNS)] or choices
    search = Search(GridModel(state, choices), deadline, random)
    return search.best_turn(state, _SEPARATED_LINES) if is_separated(state.field) else search.best_turn(state)


def forced_win(
    state: GridState, check: ThreatCheck, deadline: Deadline, turns: int, positions: int
) -> Move | None:
    if state.in_debt:
        return None
    move = ForcingSearch(state.player, deadline, positions).winning_move(state, turns)
    return move if move and check.is_safe(move) else None


def safe_choices(state: GridState, check: ThreatCheck, width: int) -> list[Move]:
    likely = list(dict.fromkeys(candidates(state, width) + _advances(state, 6)[: width // 4]))
    return check.safe_moves(likely) or likely[:1]


def _advances(state: GridState, turns: int) -> list[Move]:
    ways = [] if state.in_debt else break_ins(state.field, state.player)
    return advances(state, [way for way in ways if way.turns <= turns])
