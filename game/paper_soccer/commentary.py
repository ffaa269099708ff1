"""The most interesting thing about a turn. It tells what happened, and never what could be played next."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from .directions import DIRECTIONS_IN, UNTOUCHED, Coord, heading
from .events import Blocked, Goal, Lift, Penalty, PenaltyDue, Restart
from .feats import ahead, faces_own_goal, is_trapped, turn_goes_on
from .rules import FixedTurnState, SoccerState

Kind = Literal[
    "own-goal", "penalty-goal", "post-goal", "chain-goal", "long-goal", "goal",
    "stuck", "blocks", "trap", "wins-penalty", "penalties", "penalty", "lift", "bouncing", "stepping",
    "post", "clears", "goal-mouth", "long-chain", "loop", "walls", "chain-back", "halfway", "chain-gain",
    "weave", "chain", "wall", "bounce", "pushes-back", "retreats", "straight", "zigzag", "curl", "step",
    "nears-goal", "by-the-wall", "squeeze", "gains",
]  # fmt: skip

_LONG_CHAIN, _FAR, _CROWD = 5, 3, 5


class Highlight(NamedTuple):
    kind: Kind
    amount: int = 0
    """Of bounces, squares or penalties."""
    direction: int = 0
    """On the pitch. That of a step is one of eight, and that of a longer line the nearest of four."""


def highlights(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    """What is true of it, the most interesting first, and at least one thing.

    `turn` has the positions from before its first move to after its last.
    """
    for find in (_goals, _dead_ends, _penalties, _unfinished):
        if found := next(find(turn), None):
            yield found
            return
    yield from _places(turn)
    if _bounce_spots(turn):
        yield from _bounces(turn)
    else:
        yield from _ground(turn)
        yield _shape(turn)


def _bounce_spots(turn: Sequence[SoccerState]) -> list[int]:
    return [state.last_line.end for state in turn[1:] if state.bounced]


def _travel(turn: Sequence[SoccerState]) -> Coord:
    (x, y), (east, north) = map(turn[0].pitch.spot, (turn[0].ball, turn[-1].last_line.end))
    return east - x, north - y


def _gain(turn: Sequence[SoccerState]) -> int:
    return _travel(turn)[1] * (-1 if turn[0].player else 1)


def _direction(turn: Sequence[SoccerState]) -> int:
    east, north = _travel(turn)
    return (2 if east > 0 else 6) if abs(east) > abs(north) else (0 if north > 0 else 4)


def _goals(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    pitch, side = turn[0].pitch, turn[0].player
    if any(Goal(1 - side, own=True) in state.events for state in turn[1:]):
        yield Highlight("own-goal")
    if Goal(side, own=False) not in turn[-1].events:
        return
    turn = turn[max(n for n, state in enumerate(turn[:-1]) if not n or Restart(side) in state.events) :]
    shot, bounces = turn[-1].last_line, _bounce_spots(turn)
    if isinstance(shot, Penalty):
        yield Highlight("penalty-goal")
    if bounces and pitch.spot(bounces[-1]) in pitch.shape.posts(side):
        yield Highlight("post-goal")
    if len(bounces) > 1:
        yield Highlight("chain-goal", len(bounces))
    if (away := pitch.shape.height // 2 - ahead(pitch, turn[0].ball, side)) > 1:
        yield Highlight("long-goal", away)
    yield Highlight("goal")


def _dead_ends(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    side, last = turn[0].player, turn[-1]
    events = [event for state in turn[1:] for event in state.events]
    if Blocked(side) in events:
        yield Highlight("stuck")
    if Blocked(1 - side) in events:
        yield Highlight("blocks")
    if any(isinstance(event, Lift) for event in events):
        yield Highlight("lift")
    if last.player != side and Restart(last.player) not in events and is_trapped(last):
        yield Highlight("trap")


def _penalties(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    taken = sum(isinstance(state.last_line, Penalty) for state in turn[1:])
    if taken > 1:
        yield Highlight("penalties", taken)
    if taken:
        yield Highlight("penalty", direction=_direction(turn[-2:]))
    if any(isinstance(event, PenaltyDue) for event in turn[-1].events):
        yield Highlight("wins-penalty")


def _unfinished(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    if turn_goes_on(turn[-1]):
        yield Highlight("stepping" if isinstance(turn[0], FixedTurnState) else "bouncing", len(turn) - 1)


def _places(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    pitch, bounces = turn[0].pitch, _bounce_spots(turn)
    posts = (*pitch.shape.posts(0), *pitch.shape.posts(1))
    if any(pitch.spot(point) in posts for point in bounces):
        yield Highlight("post", len(bounces))
    if faces_own_goal(turn[0]) and _gain(turn) > 1:
        yield Highlight("clears")
    if faces_own_goal(turn[-1]):
        yield Highlight("goal-mouth")
    if len(bounces) >= _LONG_CHAIN:
        yield Highlight("long-chain", len(bounces))
    side = turn[0].player
    if ahead(pitch, turn[0].ball, side) < 0 < ahead(pitch, turn[-1].ball, side):
        yield Highlight("halfway")


def _bounces(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    bounces = _bounce_spots(turn)
    walls = sum(map(turn[0].pitch.on_outline, bounces))
    if walls > 1:
        yield Highlight("walls", walls)
    if turn[0].ball in bounces:
        yield Highlight("loop")
    if _gain(turn) >= _FAR:
        yield Highlight("chain-gain", _gain(turn))
    if walls:
        yield Highlight("wall")
    if _gain(turn) < -1:
        yield Highlight("chain-back", len(bounces))
    if sum(step != later for step, later in pairwise(_steps(turn))) > 1:
        yield Highlight("weave", len(bounces))
    if len(bounces) > 1:
        yield Highlight("chain", len(bounces))
    if any(_travel(turn)):
        yield Highlight("bounce", len(bounces), _direction(turn))


def _steps(turn: Sequence[SoccerState]) -> list[int]:
    """The direction of each."""
    spot, lines = turn[0].pitch.spot, (state.last_line for state in turn[1:])
    return [found[0] for line in lines if (found := heading(spot(line.start), spot(line.end)))]


def _neighbours(state: SoccerState) -> list[int]:
    """The points one step from the ball."""
    pitch, ball = state.pitch, state.ball
    return [ball + pitch.offsets[direction] for direction in DIRECTIONS_IN[pitch.inside[ball]]]


def _ground(turn: Sequence[SoccerState]) -> Iterator[Highlight]:
    """Where a turn with no bounce has brought the ball."""
    first, last, pitch = turn[0], turn[-1], turn[0].pitch
    was, now = (pitch.shape.height // 2 - ahead(pitch, state.ball, first.player) for state in (first, last))
    if 0 < now <= min(_FAR, pitch.shape.height // 4) < was:
        yield Highlight("nears-goal", now)
    if any(map(pitch.on_outline, _neighbours(last))) and not any(map(pitch.on_outline, _neighbours(first))):
        yield Highlight("by-the-wall")
    inland = (point for point in _neighbours(last) if not pitch.on_outline(point))
    if sum(last.free[point] != UNTOUCHED for point in inland) >= _CROWD:
        yield Highlight("squeeze")


def _shape(turn: Sequence[SoccerState]) -> Highlight:
    """Of a turn that only moves the ball."""
    spot, before, steps = turn[0].pitch.spot, turn[0], _steps(turn)
    if len(steps) == 1:
        answers = (
            before.events and _gain(turn) > 0 and spot(before.last_line.start)[1] == spot(turn[1].ball)[1]
        )
        return Highlight("pushes-back" if answers and steps[0] % 2 else "step", direction=steps[0])
    if not any(_travel(turn)):
        return Highlight("loop")
    if _gain(turn) < 0:
        return Highlight("retreats", -_gain(turn))
    if len(set(steps)) == 1:
        return Highlight("straight", direction=_direction(turn))
    if _gain(turn) == len(steps) and _travel(turn)[0] == 0:
        return Highlight("gains", len(steps))
    bends = {(later - step) % 8 < 4 for step, later in pairwise(steps) if later != step}
    return Highlight("zigzag" if len(bends) > 1 else "curl", direction=_direction(turn))
