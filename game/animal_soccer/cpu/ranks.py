"""How the eight ranks play the ball and share out steps. Each weighs a fixed number of flights and runs."""

from random import Random
from typing import Final, NamedTuple

from ...core.cpu_levels import RANKS
from ...core.deadline import Deadline
from ...core.opponents import OPPONENTS
from ..flights import Flight, Situation
from ..position import Position
from .evaluation import expected_value, one_to_a_square
from .runs import Plan, after_flight
from .style import PASSING, PLAIN, SHOOTING, Style, appeal
from .tactics import Defence, after_reply, against_reply, attacking_runs, moved


class Skill(NamedTuple):
    noise: float
    """The most by which it misjudges a flight, in goals."""
    pace: float
    """How often it spends its spare steps on the team's shape."""
    running: float
    """How often it looks for runs in attack."""
    marking: float
    """How often it looks for runs in defence."""
    runs: int
    """The most runs that it makes on a roll."""
    foresight: int = 0
    """How many flights, and choices of each run, it follows to the defenders' answer."""


SKILLS: Final = dict(
    zip(
        RANKS,
        (
            Skill(noise=0.3, pace=0.5, running=0.1, marking=0.05, runs=1),
            Skill(noise=0.2, pace=0.8, running=0.35, marking=0.1, runs=1),
            Skill(noise=0.12, pace=1, running=0.55, marking=0.2, runs=1),
            Skill(noise=0.08, pace=1, running=0.7, marking=0.35, runs=2),
            Skill(noise=0.05, pace=1, running=0.85, marking=0.55, runs=2),
            Skill(noise=0.03, pace=1, running=1, marking=0.75, runs=3),
            Skill(noise=0.01, pace=1, running=1, marking=1, runs=3),
            Skill(noise=0, pace=1, running=1, marking=1, runs=4, foresight=5),
        ),
        strict=True,
    )
)

_RUNS_WEIGHED = 4
"""How many runs a rank weighs for each that it makes. Foresight adds to them."""


def _style(rank: str) -> Style:
    return SHOOTING if OPPONENTS[rank].bold else PASSING


def choose_flight(state: Position, rank: str, deadline: Deadline, random: Random) -> Flight:
    """However it misjudges, a rank scores if it can, and keeps the ball if it can."""
    skill, style, situation, flights = SKILLS[rank], _style(rank), state.situation, state.flights()
    if goals := [flight for flight in flights if flight.result == "goal"]:
        return goals[0]
    kept = [flight for flight in flights if flight.result == "kept"]
    values = {flight: appeal(situation, flight, style) for flight in kept or flights}
    # Each ending is misjudged once, or those with many ways to them would be favoured.
    choices = one_to_a_square(sorted(values, key=values.__getitem__, reverse=True))
    for flight in choices:
        values[flight] += random.uniform(0, skill.noise)
    choices.sort(key=values.__getitem__, reverse=True)
    weighed = {choices[0]: -1.0}
    for flight in choices[: skill.foresight] if len(kept) > 1 else ():
        if deadline.passed():
            break
        weighed[flight] = values[flight] + _outlook(*after_flight(state, flight), state.roll - 1, style)
    return max(weighed, key=weighed.__getitem__)


def _outlook(situation: Situation, steps: int, reply_steps: int, style: Style) -> float:
    """The expected value after the attackers' best run, and the defenders' answer."""
    if steps and (runs := attacking_runs(situation, steps, style, 2)) and runs[0].merit > 0:
        situation = moved(situation, runs[0].start, runs[0].end)
    return after_reply(situation, reply_steps, style)


def attack(state: Position, rank: str, deadline: Deadline, random: Random) -> list[str]:
    skill, style = SKILLS[rank], _style(rank)
    plan = Plan(state.situation, state.team, state.steps, expected_value)
    plan.return_to_the_ball()
    alert = random.random() < skill.running
    for _ in range(skill.runs if alert else 0):
        if not plan.steps or deadline.passed():
            break
        runs = attacking_runs(plan.situation, plan.steps, style, _RUNS_WEIGHED + skill.foresight)
        if skill.foresight:
            runs = against_reply(plan.situation, runs[: skill.foresight], state.roll - 1, style, deadline)
        if not runs or runs[0].merit <= 0:
            break
        plan.run(runs[0].start, runs[0].end)
    if random.random() < skill.pace:
        plan.keep_shape(careful=alert)
    return plan.moves()


def defend(state: Position, rank: str, deadline: Deadline, random: Random) -> list[str]:
    skill = SKILLS[rank]
    plan = Plan(state.situation, state.team, state.steps, lambda situation: -expected_value(situation))
    alert = random.random() < skill.marking and not deadline.passed()
    if alert:
        defence = Defence.of(state.situation, state.steps, PLAIN)
        for run in defence.marked(skill.runs, tries=1 + skill.foresight).runs:
            plan.run(run.start, run.end)
    # Attackers who may play short never have to give the ball away, so it must be won by a tackle.
    pressing = state.field.up_to and random.random() < skill.running
    if pressing:
        plan.press()
    if random.random() < skill.pace:
        plan.keep_shape(careful=alert or pressing)
    return plan.moves()
