"""Exact answers about whole turns. Each either is certain or raises OutOfTime.

The CPU's searches will not do here, since they leave turns out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ...core.deadline import Deadline
from ..bounce import BounceState
from ..directions import FORWARD, VECTORS
from ..events import Blocked, Goal, Restart
from ..rules import SoccerState
from ..three_step import PENALTY_NAMES
from ..xr import XrState


class Turn(NamedTuple):
    player: int
    moves: tuple[str, ...]
    after: SoccerState

    @property
    def end(self) -> int:
        """Where the ball stopped, before any restart."""
        return self.after.last_line.end if restarted(self.after) else self.after.ball

    @property
    def ground(self) -> int:
        return ground(self.after, self.end, self.player)

    @property
    def scores(self) -> bool:
        return Goal(self.player, own=False) in self.after.events

    @property
    def hands_over(self) -> bool:
        """Whether the other side now plays on from where the ball stopped."""
        return self.after.player != self.player and not self.after.outcome and not restarted(self.after)

    @property
    def has_penalty(self) -> bool:
        return self.moves[-1] in PENALTY_NAMES

    @property
    def wins_penalty(self) -> bool:
        return self.has_penalty and self.moves[0] not in PENALTY_NAMES

    @property
    def blunders(self) -> bool:
        """Whether it ends in a dead end or an own goal."""
        events = self.after.events
        return Blocked(self.player) in events or Goal(1 - self.player, own=True) in events


def ground(state: SoccerState, point: int, player: int) -> int:
    """How many squares a point lies beyond the halfway line, the way that `player` attacks."""
    return state.pitch.spot(point)[1] * VECTORS[FORWARD[player]][1]


def restarted(state: SoccerState) -> bool:
    return any(isinstance(event, Restart) for event in state.events)


def counts_goals(state: SoccerState) -> bool:
    """Whether play can go on after a goal."""
    return isinstance(state, XrState) or (isinstance(state, BounceState) and state.restart)


def _ends_turn(before: SoccerState, after: SoccerState) -> bool:
    return after.player != before.player or after.outcome is not None or restarted(after)


def turns(state: SoccerState, deadline: Deadline) -> Iterator[Turn]:
    """A turn for every position that one can lead to. Those that go furthest forward tend to come first."""
    seen: set[int] = set()  # hashes, since a position on a large pitch takes kilobytes

    def is_new(position: SoccerState) -> bool:
        deadline.check()
        known = len(seen)
        seen.add(hash(replace(position, events=())))
        return len(seen) > known

    if state.outcome:
        return
    if isinstance(state, BounceState):
        for route in _shortest_routes(state):
            if is_new((turn := _follow(state, route)).after):
                yield turn
    forward = VECTORS[FORWARD[state.player]][1]
    stack: list[tuple[SoccerState, tuple[str, ...]]] = [(state, ())]
    while stack:
        position, moves = stack.pop()
        for move in sorted(position.moves(), key=lambda m: VECTORS[position.direction_of(m)][1] * forward):
            if not is_new(after := position.follow((position.direction_of(move),))):
                continue
            if _ends_turn(state, after):
                yield Turn(state.player, (*moves, move), after)
            else:
                stack.append((after, (*moves, move)))


def direct_turns(state: SoccerState, deadline: Deadline) -> list[Turn]:
    """A short turn to each point where one can end, the furthest first. A roundabout end may be missing."""
    if isinstance(state, BounceState) and not state.outcome:
        found = [_follow(state, route) for route in _shortest_routes(state)]
    else:
        found = [turn for turn in turns(state, deadline) if not turn.blunders]
    found.sort(key=lambda turn: (-turn.ground, len(turn.moves)))
    by_end: dict[int, Turn] = {}
    for turn in found:
        by_end.setdefault(turn.end, turn)
    return list(by_end.values())


def ends(state: SoccerState, deadline: Deadline) -> set[int]:
    """The points on which a turn can end, but for blunders."""
    deadline.check()
    if isinstance(state, BounceState) and state.diagonals == "cross":
        return state.routes().ends()
    return {turn.end for turn in turns(state, deadline) if not turn.blunders}


def furthest(state: SoccerState, deadline: Deadline) -> Turn | None:
    """A turn that scores, or else one that ends furthest forward; None if every turn is a blunder."""
    deadline.check()
    if isinstance(state, BounceState) and state.diagonals != "bounce":
        if shot := goal(state, deadline):
            return shot
        best = next((_follow(state, route) for route in _shortest_routes(state)), None)
        if state.diagonals == "cross":
            return best
        # Under `texas` a route can block itself, so these ends are only a bound.
        bounds = (ground(state, end, state.player) for end in state.routes().ends())
        if best and best.ground == max(bounds):
            return best
    best = None
    for turn in turns(state, deadline):
        if turn.scores:
            return turn
        if not turn.blunders and (best is None or _rank(turn) > _rank(best)):
            best = turn
    return best


def goal(state: SoccerState, deadline: Deadline) -> Turn | None:
    """A turn that scores, if there is one."""
    if isinstance(state, BounceState):
        deadline.check()
        if route := state.routes().finish(goal_only=True):
            return _follow(state, route)
        if state.diagonals != "bounce":  # there a turn can bounce off its own diagonal, which no route shows
            return None
    return next((turn for turn in turns(state, deadline) if turn.scores), None)


def forcing_turn(state: SoccerState, depth: int, deadline: Deadline) -> Turn | None:
    """A turn with which the player to move `prevails` within `depth` turns of both sides, itself included."""
    if (shot := goal(state, deadline)) or depth == 1:
        return shot
    winning = (
        turn for turn in turns(state, deadline) if prevails(turn.after, turn.player, depth - 1, deadline)
    )
    return next(winning, None)


def prevails(state: SoccerState, side: int, depth: int, deadline: Deadline) -> bool:
    """Whether `side` can force a win, or the next goal where goals are counted, within `depth` turns.

    `state` follows a turn, which may itself have settled that.
    """
    for event in state.events:
        if isinstance(event, Goal):
            return event.scorer == side
    if state.outcome:
        return state.outcome.winner == side and not counts_goals(state)
    if depth == 0:
        return False
    if state.player == side:
        return forcing_turn(state, depth, deadline) is not None
    return all(prevails(turn.after, side, depth - 1, deadline) for turn in turns(state, deadline))


def _rank(turn: Turn) -> tuple[int, int]:
    return turn.ground, -len(turn.moves)


def _shortest_routes(state: BounceState) -> list[tuple[int, ...]]:
    routes = sorted(state.routes().shortest(), key=lambda found: -ground(state, found[0], state.player))
    return [route for _, route in routes]


def _follow(state: SoccerState, directions: tuple[int, ...]) -> Turn:
    return Turn(state.player, tuple(map(state.move_towards, directions)), state.follow(directions))
