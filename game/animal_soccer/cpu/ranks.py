"""How the eight ranks play the ball and share out steps. Each weighs a fixed number of flights and runs."""

from math import inf
from random import Random
from typing import Final, NamedTuple

from ...core.cpu_levels import RANKS
from ...core.deadline import Deadline
from ...core.opponents import OPPONENTS
from ..field import around, distance, squares_in
from ..flights import Flight, Situation
from ..formations import Formation
from ..position import Position
from .evaluation import expected_value, one_to_a_square
from .runs import Plan, after_flight
from .style import PASSING, PLAIN, SHOOTING, Style, appeal
from .tactics import Defence, after_reply, against_reply, attacking_runs, moved


class Skill(NamedTuple):
    noise: float
    """The most by which it overrates a flight that is not `costly`, in goals."""
    pace: float
    """How often it spends its spare steps on the team's shape."""
    running: float
    """How often it looks for runs in attack."""
    marking: float
    """How often it looks for runs in defence."""
    runs: int
    """The most runs that it makes on a roll."""
    oversight: float = 0
    """How often it overlooks each way to keep the ball."""
    foresight: int = 0
    """How many flights, and choices of each run, it follows to the defenders' answer."""


SKILLS: Final = dict(
    zip(
        RANKS,
        (
            Skill(noise=0.3, pace=0.15, running=0, marking=0, runs=1, oversight=0.55),
            Skill(noise=0.28, pace=0.45, running=0.05, marking=0.03, runs=1, oversight=0.3),
            Skill(noise=0.2, pace=0.75, running=0.22, marking=0.09, runs=1, oversight=0.08),
            Skill(noise=0.15, pace=1, running=0.45, marking=0.21, runs=1),
            Skill(noise=0.08, pace=1, running=0.7, marking=0.39, runs=2),
            Skill(noise=0.04, pace=1, running=0.9, marking=0.62, runs=2),
            Skill(noise=0.03, pace=1, running=1, marking=0.78, runs=3, foresight=2),
            Skill(noise=0, pace=1, running=1, marking=1, runs=4, foresight=8),
        ),
        strict=True,
    )
)

_RUNS_WEIGHED = 4
"""How many runs a rank weighs for each that it makes. Foresight adds to them."""


def _style(rank: str) -> Style:
    """The more a rank misjudges, the stronger its taste in flights must be to show."""
    style = SHOOTING if OPPONENTS[rank].bold else PASSING
    scale = 1 + 6 * SKILLS[rank].noise
    return style._replace(double_pass=style.double_pass * scale, dribble=style.dribble * scale)


def formation(rank: str, random: Random) -> Formation:
    """A rank that neglects its shape also leaves its goal open. None parks its animals there."""
    return "balanced" if random.random() < SKILLS[rank].pace else "attacking"


def choose_flight(state: Position, rank: str, deadline: Deadline, random: Random) -> Flight:
    skill, style = SKILLS[rank], _style(rank)
    values = _first_impressions(state, skill, style, random)
    choices = sorted(values, key=values.__getitem__, reverse=True)
    weighed = {choices[0]: -inf}
    for flight in choices[: skill.foresight] if len(choices) > 1 else ():
        if deadline.passed():
            break
        weighed[flight] = values[flight] / 2 + _outlook(state, flight, style)
    return max(weighed, key=weighed.__getitem__)


def _first_impressions(state: Position, skill: Skill, style: Style, random: Random) -> dict[Flight, float]:
    """The flights to choose from. No rank overlooks a goal, or scores an own goal that it could avoid."""
    situation, flights = state.situation, state.flights()
    goals = [flight for flight in flights if flight.result == "goal"]
    sane = goals or [flight for flight in flights if flight.result != "own-goal"] or flights
    values = {flight: appeal(situation, flight, style) for flight in sane}
    # Each ending is misjudged once, or those with many ways to them would be favoured.
    endings = one_to_a_square(sorted(values, key=values.__getitem__, reverse=True))
    seen = [one for one in endings if one.result != "kept" or random.random() >= skill.oversight] or endings
    return {one: values[one] + (0 if one.costly else random.uniform(0, skill.noise)) for one in seen}


def _outlook(state: Position, flight: Flight, style: Style) -> float:
    """The expected value of the next roll: after the best run and the defenders' answer, or a turnover."""
    if flight.result in ("turnover", "loose"):
        return -_after_turnover(state.situation, flight)
    if flight.result != "kept":
        return appeal(state.situation, flight, style)
    situation, steps = after_flight(state, flight)
    if steps and (runs := attacking_runs(situation, steps, style, 2)) and runs[0].merit > 0:
        situation = moved(situation, runs[0].start, runs[0].end)
    return after_reply(situation, state.roll - 1, style)


def _after_turnover(situation: Situation, flight: Flight) -> float:
    """What the other team can expect. If the ball runs loose, their farthest animal fetches it."""
    field, team, ours, theirs, _ = situation
    lost = Situation(field, 1 - team, theirs, ours, flight.end)
    if flight.result == "turnover":
        return expected_value(lost)
    start = max(theirs, key=lambda animal: distance(animal, flight.end))
    ends = squares_in(around(1 << flight.end) & lost.free)
    return max((expected_value(moved(lost, start, end)) for end in ends), default=0)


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
