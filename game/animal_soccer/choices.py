"""What a person is offered without advice: the ball's endings, a place to start from, and keeping shape."""

from collections.abc import Sequence
from functools import partial
from math import atan2, tau

from .cpu.runs import Plan
from .events import Moved
from .field import coordinates, distance
from .flights import Flight, Situation
from .position import Phase, Position

Ending = list[Flight]
"""The ways to one spot that differ in what they leave behind. The first is the one that its mark shows."""


def endings(state: Position) -> list[Ending]:
    """Clockwise round the ball, and outwards along each line."""
    spots: dict[tuple[int, int], dict[tuple[int, str], Flight]] = {}
    for flight in sorted(state.flights(), key=lambda flight: (flight.result != "kept", flight.backward)):
        ways = spots.setdefault(flight.corners(state.field)[-1], {})
        ways.setdefault((flight.dribbler, flight.result), flight)
    return [list(spots[spot].values()) for spot in sorted(spots, key=lambda it: _bearing(state.ball, it[1]))]


def _bearing(ball: int, square: int) -> tuple[float, int]:
    (x, y), (to_x, to_y) = coordinates(ball), coordinates(square)
    return round(atan2(to_x - x, to_y - y) % tau, 6), distance(ball, square)


def square_pass(flights: Sequence[Flight]) -> Flight:
    """The straight flight most nearly across the field, whoever is there. If it can, it stays in play."""

    def oddness(flight: Flight) -> tuple[bool, bool, bool, bool, int]:
        rows = abs(coordinates(flight.end)[1] - coordinates(flight.path[0])[1])
        result, turns = flight.result, flight.rebound or flight.verb == "pass"
        return result == "own-goal", result == "goal", result == "out", turns, rows

    return min(flights, key=oddness)


def nearest_animal(state: Position) -> int:
    """To the ball, of the team to move."""
    return min(state.on_field, key=partial(distance, state.ball))


def have_run(history: Sequence[Position]) -> set[int]:
    """The squares of the animals that have taken any of the steps now being shared out."""
    now, numbers = history[-1], set()
    for index in range(len(history) - 1, 0, -1):
        if history[index - 1].phase is not now.phase:
            break
        numbers |= {event.number for event in history[index].events if isinstance(event, Moved)}
    return {now.teams[now.team][number] for number in numbers}


def keep_shape(state: Position, settled: set[int]) -> list[str]:
    """Spend the steps left on getting back beside the ball and spreading out. It weighs no roll.

    The animals on `settled` stay, and so do any that a throw-in can reach. So do all, if that scores.
    """
    situation = state.situation
    if state.phase is Phase.MAKE_ROOM:
        ends = [throw.end for throw in situation.throws(state.roll)]
        settled = settled | {one for one in state.on_field for end in ends if distance(one, end) == 1}

    def still_settled(after: Situation) -> float:
        return len(settled.intersection(after.attackers + after.defenders))

    plan = Plan(situation, state.team, state.steps, still_settled)
    plan.return_to_the_ball()
    if not (state.phase is Phase.ATTACK and plan.situation.scores_on_the_line(state.roll - 1)):
        plan.keep_shape(careful=True)
    return plan.moves()


def runs_matter(state: Position) -> bool:
    """Not after a half's last roll, unless they could keep a defender from a ball on the goal line."""
    on_the_line = state.phase is Phase.ATTACK and state.ball in state.field.goal_mouths[state.attacker]
    return bool(state.rolls_left) or on_the_line or state.phase not in (Phase.ATTACK, Phase.DEFEND)
