"""The most interesting thing about a turn: a throw of the die, a kick and its runs, or a line-up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..core.state import CHANCE
from .events import Event, Flew, Goal, KickOff, Moved, Rolled, Turnover
from .field import COLUMNS, coordinates, distance
from .flights import LOFTING_ROLL, Flight
from .position import Phase, Position

Kind = Literal[
    "roll", "top-roll", "tackle", "no-line", "roll-after-tackle", "roll-after-no-line",
    "own-goal", "line-goal", "lofted-goal", "long-goal", "goal", "post", "out", "intercepted", "loose",
    "throw", "dribble", "double-pass", "back-pass", "near-goal", "wing", "middle", "long-pass", "square-pass",
    "pass", "foul-throw", "half-time", "extra-time", "kick-off", "line-up", "fetch", "thrower",
    "makes-room", "closes-in", "goal-line", "many-run", "chases", "drops-back", "runs", "stays",
]  # fmt: skip

_WING, _NEAR_GOAL, _LONG = 3, 4, 5
"""In squares: the width of a wing, how near the goal is near, and the shortest long kick."""


class Highlight(NamedTuple):
    kind: Kind
    team: int
    animal: int | None = None
    """The number of that team's animal that it is about, if any."""
    amount: int = 0
    """A roll, or a number of squares or animals."""


def highlight(turn: Sequence[Position]) -> Highlight:
    """`turn` has the positions from before its first move to after its last."""
    events = [(before, event) for before, after in pairwise(turn) for event in after.events]
    if turn[0].player == CHANCE:
        return _rolls([event for _, event in events])
    for find in (_goals, _flights, _restarts):
        if found := next((one for before, event in events for one in find(before, event)), None):
            return found
    return next(_runs(turn, [event for _, event in events if isinstance(event, Moved)]))


def _rolls(events: Sequence[Event]) -> Highlight:
    """A roll that loses the ball may be followed at once by the other team's."""
    *earlier, last = (event for event in events if isinstance(event, Rolled))
    causes = [event.cause for event in events if isinstance(event, Turnover)]
    kind: Kind = "top-roll" if last.number == LOFTING_ROLL else "roll"
    if len(causes) > len(earlier):
        kind = "tackle" if causes[-1] == "tackle" else "no-line"
    elif causes:
        kind = "roll-after-tackle" if causes[-1] == "tackle" else "roll-after-no-line"
    return Highlight(kind, last.team, None, last.number)


def _kicker(before: Position, flight: Flight) -> int | None:
    """The rules name none, so it is the first of the team's animals beside the ball."""
    animals = before.teams[before.attacker]
    if flight.dribbler or flight.verb == "throw":
        return animals.index(flight.dribbler)  # a thrower is OFF too
    return next(
        (n for n, square in enumerate(animals) if square and distance(square, before.ball) == 1), None
    )


def _goals(before: Position, event: Event) -> Iterator[Highlight]:
    match event:
        case Goal(team, "on-the-line"):
            yield Highlight("line-goal", team)
        case Flew(team, flight) if flight.result == "own-goal":
            yield Highlight("own-goal", team, _kicker(before, flight))
        case Flew(team, flight) if flight.result == "goal":
            away = len(flight.path)
            kind: Kind = "lofted-goal" if flight.lofted else "long-goal" if away >= _LONG else "goal"
            yield Highlight(kind, team, _kicker(before, flight), away)


def _flights(before: Position, event: Event) -> Iterator[Highlight]:
    if isinstance(event, Flew):
        flight = event.flight
        yield Highlight(
            next(_manner(before, flight)), event.team, _kicker(before, flight), len(flight.path) - 1
        )


def _on_a_wing(square: int) -> bool:
    return not _WING <= coordinates(square)[0] < COLUMNS - _WING


def _from_goal(state: Position, square: int, attacker: int) -> int:
    return min(distance(square, mouth) for mouth in state.field.goal_mouths[attacker])


def _manner(before: Position, flight: Flight) -> Iterator[Kind]:
    start, end = flight.path[0], flight.end
    if flight.rebound:
        yield "post"
    if flight.result != "kept":
        yield "out" if flight.result == "out" else "loose" if flight.result == "loose" else "intercepted"
    if flight.verb != "kick":
        yield "throw" if flight.verb == "throw" else "dribble" if flight.dribbler else "double-pass"
    if flight.backward:
        yield "back-pass"
    if _from_goal(before, end, before.attacker) <= _NEAR_GOAL < _from_goal(before, start, before.attacker):
        yield "near-goal"
    if _on_a_wing(start) != _on_a_wing(end):
        yield "wing" if _on_a_wing(end) else "middle"
    if coordinates(start)[1] == coordinates(end)[1]:
        yield "square-pass"
    yield "long-pass" if len(flight.path) > _LONG else "pass"


def _restarts(before: Position, event: Event) -> Iterator[Highlight]:
    team = before.player
    match event:
        case KickOff(_, "half-time" | "extra-time" as cause):
            yield Highlight("half-time" if cause == "half-time" else "extra-time", team)
        case Turnover(_, "foul-throw"):
            yield Highlight("foul-throw", team)
        case Moved() if before.phase in (Phase.KICK_OFF, Phase.LINE_UP):
            yield Highlight("kick-off" if team == before.attacker else "line-up", team, event.number)
        case Moved() if before.phase in (Phase.FETCH, Phase.THROWER) and event.team == team:
            yield Highlight("fetch" if before.phase is Phase.FETCH else "thrower", team, event.number)


def _runs(turn: Sequence[Position], steps: Sequence[Moved]) -> Iterator[Highlight]:
    first, team = turn[0], turn[0].player
    starts, ends = first.teams[team], {step.number: step.end for step in steps}
    ends = {number: end for number, end in ends.items() if end != starts[number]}
    if not ends:
        yield Highlight("stays", team)
    runner = max(ends, key=lambda number: distance(starts[number], ends[number]))
    if first.phase is Phase.MAKE_ROOM:
        yield Highlight("makes-room", team, runner)
    for number, end in ends.items():
        if distance(end, first.ball) == 1 < distance(starts[number], first.ball):
            yield Highlight("closes-in", team, number)
        if end in first.field.goal_mouths[1 - team]:
            yield Highlight("goal-line", team, number)
    if len(ends) > 2:
        yield Highlight("many-run", team, runner, len(ends))
    start, end = starts[runner], ends[runner]
    if distance(end, first.ball) < distance(start, first.ball):
        yield Highlight("chases", team, runner)
    if _from_goal(first, end, 1 - team) < _from_goal(first, start, 1 - team):
        yield Highlight("drops-back", team, runner)
    yield Highlight("runs", team, runner, distance(start, end))
