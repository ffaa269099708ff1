"""The ranks' two styles. Each is a bias in what squares, shots and flights seem to be worth."""

from functools import lru_cache
from typing import Final, NamedTuple

from ..field import BACKWARDS, Field
from ..flights import Flight, Situation
from .evaluation import GOAL_VALUE, flight_value, square_values

LONG_SHOT: Final = 5
"""The least roll that a long shot needs."""


class Style(NamedTuple):
    """What it adds, in goals."""

    shooting_range: float
    """To a square from which the shortest shot is a long one."""
    long_shot: float
    """To a long shot that the next roll may allow."""
    double_pass: float
    """To one with no backward leg."""
    dribble: float


PLAIN: Final = Style(0, 0, 0, 0)
SHOOTING: Final = Style(shooting_range=0.06, long_shot=0.15, double_pass=-0.04, dribble=0.01)
PASSING: Final = Style(shooting_range=-0.07, long_shot=-0.3, double_pass=0.04, dribble=-0.01)


@lru_cache(maxsize=3)
def styled_values(field: Field, style: Style) -> tuple[dict[int, float], ...]:
    """As `square_values`, to a player of that style."""
    return tuple(
        {one: value + style.shooting_range * _long_range(field, team, one) for one, value in values.items()}
        for team, values in enumerate(square_values(field))
    )


def _long_range(field: Field, team: int, square: int) -> bool:
    flights = (field.ball_path(square, direction) for direction in BACKWARDS[1 - team])
    shots = (len(path) + 1 for path, _, scorer in flights if scorer == team)
    return LONG_SHOT <= min(shots, default=0) <= 8


def shot_value(least_roll: int, style: Style) -> float:
    return GOAL_VALUE + style.long_shot * (least_roll >= LONG_SHOT)


def appeal(situation: Situation, flight: Flight, style: Style) -> float:
    """As `flight_value`, to a player of that style."""
    value = flight_value(situation, flight)
    if flight.result != "kept":
        return value
    field, team, end = situation.field, situation.team, flight.end
    value += styled_values(field, style)[team][end] - square_values(field)[team][end]
    if flight.dribbler:
        return value + style.dribble
    return value + style.double_pass * (flight.verb == "pass" and not flight.backward)
