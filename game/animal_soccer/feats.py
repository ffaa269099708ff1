"""Animal Soccer's feats, and the stickers for them."""

from collections.abc import Iterator, Sequence
from typing import Final

from ..core.feats import Deed, FeatKind, FeatSticker
from ..core.goal_feats import COMEBACK, GOAL_KINDS, GOALS, deeds_of_win_on_goals
from ..core.i18n import lazy, lazy_n
from .events import Flew, Goal, KickOff, Turnover
from .flights import Flight
from .position import Position

PASSES = FeatKind(
    "passes",
    lazy_n("Make {count} pass in a row", "Make {count} passes in a row"),
    lazy_n("{name} made {count} pass in a row", "{name} made {count} passes in a row"),
    notable=3,
    counting="record",
)
DOUBLE_PASSES = FeatKind(
    "double-passes",
    lazy_n("Play a double pass", "Play {count} double passes"),
    lazy_n("{name} played a double pass", "{name} played {count} double passes"),
    notable=2,
    counting="total",
)
DRIBBLES = FeatKind(
    "dribbles",
    lazy_n("Dribble {count} time", "Dribble {count} times"),
    lazy_n("{name} dribbled {count} time", "{name} dribbled {count} times"),
    notable=3,
    counting="total",
)
TACKLES = FeatKind(
    "tackles",
    lazy_n("Win the ball with a tackle", "Win the ball with {count} tackles"),
    lazy_n("{name} won the ball with a tackle", "{name} won the ball with {count} tackles"),
    counting="total",
)
STEALS = FeatKind(
    "steals",
    lazy_n("Win the ball back {count} time", "Win the ball back {count} times"),
    lazy_n("{name} won the ball back {count} time", "{name} won the ball back {count} times"),
    notable=3,
    counting="total",
)
REBOUND = FeatKind(
    "rebound", lazy("Play the ball off a post, and keep it"), lazy("{name} played the ball off a post")
)
REBOUND_GOAL = FeatKind(
    "rebound-goal", lazy("Hit a post, and score from the rebound"), lazy("{name} scored from a rebound")
)
LONG_SHOT = FeatKind(
    "long-shot",
    lazy_n("Score from {count} square away", "Score from {count} squares away"),
    lazy_n("{name} scored from {count} square away", "{name} scored from {count} squares away"),
    notable=4,
)
LOFTED_GOAL = FeatKind(
    "lofted-goal", lazy("Score over an animal’s head"), lazy("{name} scored over an animal’s head")
)
LINE_GOAL = FeatKind(
    "line-goal",
    lazy("Score with a ball that stops on the goal line"),
    lazy("{name} scored with a ball on the goal line"),
)
TEAM_GOAL = FeatKind(
    "team-goal",
    lazy_n("Score after {count} pass in a row", "Score after {count} passes in a row"),
    lazy_n("{name} scored after {count} pass in a row", "{name} scored after {count} passes in a row"),
    notable=4,
)

KINDS: Final = (
    PASSES, DOUBLE_PASSES, DRIBBLES, TACKLES, STEALS, REBOUND, REBOUND_GOAL, LONG_SHOT, LOFTED_GOAL,
    LINE_GOAL, TEAM_GOAL, *GOAL_KINDS,
)  # fmt: skip
STICKERS: Final = (
    FeatSticker("one-two", lazy("One-Two"), DOUBLE_PASSES, 5),
    FeatSticker("tough-tackle", lazy("Tough Tackle"), TACKLES, 2),
    FeatSticker("cannonball", lazy("Cannonball"), LONG_SHOT, 7),
    FeatSticker("rainbow", lazy("Rainbow"), LOFTED_GOAL),
    FeatSticker("hat-trick", lazy("Hat Trick"), GOALS, 3),
    FeatSticker("boomerang", lazy("Boomerang"), COMEBACK),
)

deeds_of_win = deeds_of_win_on_goals


def deeds_of_move(states: Sequence[Position]) -> Iterator[Deed]:
    for event in states[-1].events:
        match event:
            case Flew(team, flight) if flight.result == "kept":
                yield from _deeds_of_flight(states, team, flight)
            case Turnover(team, "tackle" | "no-line" | "intercepted" as cause):
                yield Deed(STEALS, team)
                if cause == "tackle":
                    yield Deed(TACKLES, team)
            case Goal(team, "shot" | "on-the-line"):
                yield from _deeds_of_goal(_flights_in_a_row(states), team)


def _deeds_of_flight(states: Sequence[Position], team: int, flight: Flight) -> Iterator[Deed]:
    yield Deed(PASSES, team, _passes(_flights_in_a_row(states)))
    if flight.dribbler:
        yield Deed(DRIBBLES, team)
    if flight.verb == "pass":
        yield Deed(DOUBLE_PASSES, team)
    if flight.rebound:
        yield Deed(REBOUND, team)


def _deeds_of_goal(flights: Sequence[Flight], team: int) -> Iterator[Deed]:
    yield Deed(GOALS, team)
    *build_up, shot = flights
    yield Deed(TEAM_GOAL, team, _passes(build_up))
    if shot.result == "goal":
        yield Deed(LONG_SHOT, team, len(shot.path))
    else:
        yield Deed(LINE_GOAL, team)
    if shot.lofted:
        yield Deed(LOFTED_GOAL, team)
    if any(flight.rebound for flight in flights[-2:]):
        yield Deed(REBOUND_GOAL, team)


def _flights_in_a_row(states: Sequence[Position]) -> list[Flight]:
    """Those of the team that made the last move, since it gained the ball."""
    flights = [event.flight for event in states[-1].events if isinstance(event, Flew)]
    for number in range(len(states) - 2, 0, -1):
        events = states[number].events
        if any(isinstance(event, Turnover | KickOff) for event in events):
            break
        flights += [event.flight for event in events if isinstance(event, Flew)]
    return flights[::-1]


def _passes(flights: Sequence[Flight]) -> int:
    return sum(not flight.dribbler for flight in flights)
