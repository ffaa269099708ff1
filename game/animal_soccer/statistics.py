"""What each team has done in a match, counted from the events of its states."""

from collections.abc import Sequence
from typing import NamedTuple

from .events import Flew, KickOff, Rolled, Turnover
from .field import Field, coordinates
from .flights import Flight
from .position import Position


class Statistics(NamedTuple):
    """One team's."""

    goals: int
    shots: int
    passes: int
    possession: int
    """Its share of the rolls, in per cent."""


def statistics(states: Sequence[Position]) -> tuple[Statistics, Statistics]:
    shots, passes, rolls, last = [0, 0], [0, 0], [0, 0], states[-1]
    for event in (event for state in states for event in state.events):
        match event:
            case Rolled(team):
                rolls[team] += 1
            case Flew(team, flight) if is_shot(last.field, team, flight):
                shots[team] += 1
            case Flew(team, flight) if flight.result == "kept" and not flight.dribbler:
                passes[team] += 1
    share = round(100 * rolls[0] / sum(rolls)) if any(rolls) else 50
    return (
        Statistics(last.score[0], shots[0], passes[0], share),
        Statistics(last.score[1], shots[1], passes[1], 100 - share),
    )


def is_shot(field: Field, team: int, flight: Flight) -> bool:
    """Whether the ball crosses the other team's goal line, hits their post, or stops in their goal mouth."""
    if flight.verb == "throw":
        return False
    mouth = field.goal_mouths[team]
    line = coordinates(mouth[0])[1]
    beyond = line + (-1 if team else 1)
    overruns = [towards for square, towards in flight.corners(field) if towards != square]
    return flight.end in mouth or any(
        coordinates(square)[1] == (line if square in field.posts else beyond) for square in overruns
    )


def build_up(states: Sequence[Position]) -> list[tuple[Position, Position]]:
    """The positions before and after the last two flights that led to the goal in the last of `states`.

    There is only one if the team had no other since it gained the ball.
    """
    found: list[tuple[Position, Position]] = []
    for number in range(len(states) - 1, 0, -1):
        kinds = {type(event) for event in states[number].events}
        if len(found) == 2 or (found and kinds & {Turnover, KickOff}):
            break
        if Flew in kinds:
            found.insert(0, (states[number - 1], states[number]))
    return found
