"""Animal Soccer's three CPU levels and its ranks. All they know of the die is that it is fair.

Easy plays the ball forwards, more or less, and mostly lets its animals drift. Normal makes the runs that
help the next roll, and marks about every other time. Hard spends every step so, and allows for the
defenders' answer. ranks.py has what the ranks do differently.
"""

from contextlib import suppress
from functools import partial
from math import sqrt, tanh
from random import Random

from ...core.deadline import Deadline, OutOfTime
from ..field import OFF, distance, squares_in
from ..flights import Flight, Situation
from ..formations import FORMATIONS, line_up
from ..notation import write
from ..position import Phase
from ..rules import AnimalState
from . import ranks
from .evaluation import GOAL_VALUE, expected_value, flight_value, one_to_a_square, square_values
from .runs import Plan, after_flight, against_the_defence, best_throw

COACH = "coach"
"""The level whose repositioning is suggested to people: always sensible, but short of Hard's."""

_NOISE = {COACH: 0.0, "easy": 0.3, "normal": 0.06, "hard": 0.0}
"""The most by which each level misjudges a flight, in goals."""

_RUNS = {COACH: (2, 1), "easy": (0.6, 0.15), "normal": (3, 0.45), "hard": (4, 4)}
"""How many purposeful runs each level makes on a roll, on average at most: in attack, and in defence."""

_PRESSING = {COACH: 1, "easy": 0.3, "normal": 1, "hard": 1}
"""How often each level's defenders chase the ball, if it may go less than the roll."""


def choose_moves(state: AnimalState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    is_rank = cpu in ranks.SKILLS
    match state.phase:
        case Phase.KICK_OFF | Phase.LINE_UP if is_rank:
            return line_up(state, ranks.formation(cpu, random))
        case Phase.KICK_OFF | Phase.LINE_UP:
            return line_up(state, "balanced" if cpu in ("hard", COACH) else random.choice(list(FORMATIONS)))
        case Phase.PLAY | Phase.THROW if is_rank:
            return [ranks.choose_flight(state, cpu, deadline.share(0.6), random).move]
        case Phase.PLAY | Phase.THROW:
            return [_flight(state, cpu, deadline.share(0.6), random).move]
        case Phase.FETCH:
            return [_fetch(state, cpu)]
        case Phase.THROWER:
            return [write("thrower", _least_needed(state))]
        case Phase.MAKE_ROOM:
            return _make_room(state, deadline)
        case Phase.ATTACK if is_rank:
            return ranks.attack(state, cpu, deadline, random)
        case Phase.DEFEND if is_rank:
            return ranks.defend(state, cpu, deadline, random)
    return _reposition(state, cpu, deadline, random)


def evaluate(state: AnimalState, deadline: Deadline) -> float:
    """The lead and the value of the attack, which count for more as the rolls run out."""
    if state.phase in (Phase.KICK_OFF, Phase.LINE_UP) or state.ball == OFF:
        attack_value = 1 - GOAL_VALUE
    elif state.phase is Phase.PLAY:
        attack_value = max(flight_value(state.situation, flight) for flight in state.flights())
    elif state.phase in (Phase.FETCH, Phase.THROWER) or OFF in state.teams[state.attacker]:
        attack_value = square_values(state.field)[state.attacker][state.ball]
    elif state.phase is Phase.DEFEND:
        attack_value = against_the_defence(state.situation, state.steps, deadline)
    else:
        attack_value = expected_value(state.situation)
    goals = state.score[0] - state.score[1] + (-attack_value if state.attacker else attack_value)
    rolls_left = 30 if state.length.ending == "goals" else max(0, state.length.rolls - state.rolls)
    return tanh(goals * (0.3 + 1.5 / sqrt(1 + rolls_left)))


def _flight(state: AnimalState, cpu: str, deadline: Deadline, random: Random) -> Flight:
    situation = state.situation
    flights = state.flights()
    if cpu == "easy":
        flights = [flight for flight in flights if flight.verb != "pass"] or flights
    values = {flight: flight_value(situation, flight) + random.uniform(0, _NOISE[cpu]) for flight in flights}
    ranked = sorted(flights, key=lambda flight: (flight.result == "goal", values[flight]), reverse=True)
    if cpu != "hard" or ranked[0].result == "goal":
        return ranked[0]
    weighed = {ranked[0]: -1.0}
    if state.field.up_to:  # its many ways to the best square would crowd out the other squares
        ranked = sorted(one_to_a_square(ranked), key=values.__getitem__, reverse=True)
    with suppress(OutOfTime):
        for flight in one_to_a_square(ranked[:12]):
            value = values[flight] + _value_after_runs(state, flight, deadline)
            deadline.check()
            weighed[flight] = value
    return max(weighed, key=weighed.__getitem__)


def _value_after_runs(state: AnimalState, flight: Flight, deadline: Deadline) -> float:
    """The expected value after a flight, and after both teams have repositioned."""
    if flight.result != "kept":
        return flight_value(state.situation, flight)
    situation, steps = after_flight(state, flight)
    plan = Plan(situation, state.attacker, steps, partial(expected_value, double_passes=False))
    plan.improve(1, deadline)
    return against_the_defence(plan.situation, state.roll - 1, deadline)


def _reposition(state: AnimalState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    def value(situation: Situation) -> float:
        return expected_value(situation, cpu == "hard") * (1 if state.phase is Phase.ATTACK else -1)

    plan = Plan(state.situation, state.team, state.steps, value)
    plan.return_to_the_ball()
    runs = int(_RUNS[cpu][state.phase is Phase.DEFEND] + random.random())
    after_reply = partial(against_the_defence, steps=state.roll - 1, deadline=deadline)
    plan.improve(runs, deadline, after_reply if cpu == "hard" and state.phase is Phase.ATTACK else None)
    # Attackers who may play short never have to give the ball away, so it must be won by a tackle.
    pressing = state.field.up_to and state.phase is Phase.DEFEND and random.random() < _PRESSING[cpu]
    if pressing:
        plan.press()
    plan.keep_shape(careful=runs > 0 or pressing)
    return plan.moves()


def _make_room(state: AnimalState, deadline: Deadline) -> list[str]:
    plan = Plan(state.situation, state.team, state.steps, partial(best_throw, roll=state.roll))
    plan.improve(1, deadline)
    plan.keep_shape(careful=True)
    return plan.moves()


def _least_needed(state: AnimalState) -> int:
    """The animal that is least missed: one far from the ball, but not the last before its own goal."""
    team = sorted(state.teams[state.team], reverse=state.team == 1)
    space = {one: min(distance(one, other) for other in team if other != one) for one in team[1:]}
    return max(space, key=lambda animal: min(distance(animal, state.ball), 9) - space[animal] / 2)


def _fetch(state: AnimalState, cpu: str) -> str:
    animals = state.teams[state.team]
    start = min(animals, key=partial(distance, state.ball)) if cpu == "easy" else _least_needed(state)
    moves = [write("fetch", start, end) for end in squares_in(state.places())]

    def value(move: str) -> float:
        after = state.play(move)
        return 0 if after.ball == OFF else expected_value(after.situation)  # the half may have ended

    return max(moves, key=value)
