"""A rank's turn under the bounce rules: one that a person might play, chosen with some judgment.

Importing this loads numpy.
"""

from collections.abc import Sequence
from math import exp, log
from random import Random
from typing import NamedTuple

from ...core.deadline import Deadline
from ...core.search import WIN
from ..bounce import BounceState
from ..directions import UNTOUCHED
from ..imitation.turns import Line, likely_turns
from ..master import plain
from .bounces import BounceModel
from .model import Turn
from .profiles import Person
from .shortlist import best_of

_DECIDED = 1.5
"""The value of a turn after which the next goal is certain. All others are between -1 and 1."""

_NEARLY_DECIDED = 0.65

_SQUARES = 10.0
"""The progress that counts as a value of 1, where Master's network cannot judge."""

_CHAIN_BONUS, _LONGEST_CHAIN = 0.3, 10
_WALL_BONUS = 0.7
_UNLIKELY = 1.0
"""How far the log chance of a turn that only a search finds is below that of the network's last choice."""

_SEARCH_WORK = 100
_OPENING_TURNS = 4
_SHORTLIST = 4


class Candidate(NamedTuple):
    turn: Turn
    log_chance: float
    style: float
    value: float


def imitated_turn(state: BounceState, person: Person, bold: bool, deadline: Deadline, random: Random) -> Turn:
    if state.pitch.kick_off.count(UNTOUCHED) - state.free.count(UNTOUCHED) <= _OPENING_TURNS:
        person = person.in_the_opening()
    if not plain.plays(state):
        person = person.without_master()
    options = candidates(state, person, bold, deadline)
    weights = chances(options, person)
    lookahead = person.lookahead + person.finishing_lookahead * _nearly_decided(options)
    if not lookahead or len(options) == 1:
        return random.choices(options, weights)[0].turn
    best = sorted(zip(weights, options, strict=True), reverse=True)[:_SHORTLIST]
    return best_of(state, [option.turn for _, option in best], deadline.after_work(lookahead), random)


def chances(options: Sequence[Candidate], person: Person) -> list[float]:
    """How likely each is to be played, relative to the likeliest."""
    judgment = person.finishing if _nearly_decided(options) else person.judgment
    scores = [each.log_chance + each.style + judgment * each.value for each in options]
    best = max(scores)
    return [exp((score - best) / person.variety) for score in scores]


def _nearly_decided(options: Sequence[Candidate]) -> bool:
    return abs(max(option.value for option in options)) > _NEARLY_DECIDED


def candidates(state: BounceState, person: Person, bold: bool, deadline: Deadline) -> list[Candidate]:
    """The turns that `person` considers. A goal, once seen, is the only one.

    If every likely turn gives a goal away, it looks among other turns for an escape.
    """
    model = BounceModel(state, uses_traps=False)
    goal = model.goal_worth_scoring(state, deadline.after_work(_SEARCH_WORK))
    if goal and len(goal) <= person.sight:
        return [Candidate(goal, 0.0, 0.0, _DECIDED)]
    lines = likely_turns(state, person.rating, person.width, deadline)
    options = _judged(model, lines, bold, deadline)
    if all(option.value == -_DECIDED for option in options):
        known = {line.after.free for line in lines}
        log_chance = (lines[-1].log_chance if lines else 0.0) - _UNLIKELY
        turns = model.turns(state, person.sight, deadline)[: 2 * person.sight]
        escapes = [Line(log_chance, turn, state.follow(turn)) for turn in turns]
        options += _judged(model, [line for line in escapes if line.after.free not in known], bold, deadline)
    best = max(options, key=lambda option: option.value)
    if abs(best.value) > _DECIDED:
        return [best]
    return [option for option in options if option.value >= -_DECIDED]


def _judged(model: BounceModel, lines: Sequence[Line], bold: bool, deadline: Deadline) -> list[Candidate]:
    """As many as there is time for, and at least the first few."""
    return [
        Candidate(line.turn, line.log_chance, _style(line, bold), _value(model, line.after))
        for number, line in enumerate(lines)
        if number < _SHORTLIST or not deadline.passed()
    ]


def _style(line: Line, bold: bool) -> float:
    """A bold player likes long chains. The others like walls, which leave the reply few points to end on."""
    if bold:
        return _CHAIN_BONUS * min(len(line.turn), _LONGEST_CHAIN)
    return -_WALL_BONUS * log(2 + len(line.after.routes().ends()))


def _value(model: BounceModel, after: BounceState) -> float:
    """To the model's side, which has just played. Beyond `_DECIDED` if the turn wins, loses or scores."""
    if after.outcome:
        winner = after.outcome.winner
        return -0.5 if winner is None else WIN if winner == model.side else -WIN
    if lead := model.goals_gained(after):
        return WIN * lead
    if plain.plays(after):
        value = plain.value_of(after)
        decided = abs(value) == 1
    else:
        progress = model.heuristic(after) - model.goal_lead(after)
        value, decided = max(-1, min(1, progress / _SQUARES)), abs(progress) >= model.GOAL
    return value * (_DECIDED if decided else 1) * (1 if after.player == model.side else -1)
