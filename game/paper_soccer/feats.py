"""Paper Soccer's feats, under all three families of rules, and the stickers for them."""

from collections.abc import Iterator, Sequence
from typing import Final

from ..core.feats import Deed, FeatKind, FeatSticker
from ..core.goal_feats import GOAL_KINDS, GOALS, deeds_of_win_on_goals
from ..core.i18n import lazy, lazy_n
from .bounce import BounceState
from .events import Blocked, Goal, Lift, Penalty, PenaltyCause, PenaltyDue, Restart
from .pitch import Pitch
from .rules import SoccerState

CHAIN = FeatKind(
    "chain",
    lazy_n("Make a chain of {count} bounce", "Make a chain of {count} bounces"),
    lazy_n("{name} made a chain of {count} bounce", "{name} made a chain of {count} bounces"),
    notable=4,
)
WALLS = FeatKind(
    "walls",
    lazy_n("Bounce off the edge {count} time in one turn", "Bounce off the edge {count} times in one turn"),
    lazy_n(
        "{name} bounced off the edge {count} time in one turn",
        "{name} bounced off the edge {count} times in one turn",
    ),
    notable=4,
)
RUN = FeatKind(
    "run",
    lazy_n("Gain {count} square in one turn", "Gain {count} squares in one turn"),
    lazy_n("{name} gained {count} square in one turn", "{name} gained {count} squares in one turn"),
    notable=4,
)
LONG_GOAL = FeatKind(
    "long-goal",
    lazy_n("Score from {count} square away", "Score from {count} squares away"),
    lazy_n("{name} scored from {count} square away", "{name} scored from {count} squares away"),
    notable=2,
)
OWN_HALF = FeatKind(
    "own-half", lazy("Score from your own half"), lazy("{name} scored from behind the halfway line")
)
POST = FeatKind("post", lazy("Score off the post"), lazy("{name} scored off the post"))
TRAP = FeatKind(
    "trap",
    lazy("Leave the other side only a dead end or an own goal"),
    lazy("{name} set a trap with no way out"),
)
CLOSE_SHAVE = FeatKind(
    "close-shave",
    lazy("Win after starting a turn right in front of your own goal"),
    lazy("{name} got away from the goal mouth, and won"),
)
PENALTIES = FeatKind(
    "penalties",
    lazy_n("Earn a penalty", "Earn {count} penalties"),
    lazy_n("{name} earned a penalty", "{name} earned {count} penalties"),
    counting="total",
)
PENALTY_GOAL = FeatKind(
    "penalty-goal", lazy("Score with a three-step penalty"), lazy("{name} scored with a penalty")
)
LIFTS = FeatKind(
    "lifts",
    lazy_n("Get the ball lifted out of a dead end", "Get the ball lifted out of {count} dead ends"),
    lazy_n(
        "{name} got the ball lifted out of {count} dead end",
        "{name} got the ball lifted out of {count} dead ends",
    ),
    notable=10,
    counting="total",
)

KINDS: Final = (
    CHAIN, WALLS, RUN, LONG_GOAL, OWN_HALF, POST, TRAP, CLOSE_SHAVE, PENALTIES, PENALTY_GOAL, LIFTS,
    *GOAL_KINDS,
)  # fmt: skip
STICKERS: Final = (
    FeatSticker("boing", lazy("Boing!"), CHAIN, 6),
    FeatSticker("off-the-post", lazy("Off the Post"), POST),
    FeatSticker("mousetrap", lazy("Mousetrap"), TRAP),
    FeatSticker("chain-lightning", lazy("Lightning"), CHAIN, 10),
    FeatSticker("spot-kick", lazy("Spot Kick"), PENALTY_GOAL),
    FeatSticker("moon-shot", lazy("Moon Shot"), OWN_HALF),
)


def deeds_of_move(states: Sequence[SoccerState]) -> Iterator[Deed]:
    state, side = states[-1], states[-2].player
    for event in state.events:
        match event:
            case PenaltyDue(taker, PenaltyCause.NO_TURN):
                yield Deed(PENALTIES, taker)
            case Lift():
                yield Deed(LIFTS, side)
    if turn_goes_on(state):
        return
    turn = _last_turn(states)
    if Goal(1 - side, own=True) in state.events or Blocked(side) in state.events:
        if is_trapped(turn[0]):
            yield Deed(TRAP, 1 - side)
        return
    yield from _deeds_of_turn(turn, side)
    if Blocked(1 - side) in state.events:
        yield Deed(TRAP, side)
    if Goal(side, own=False) in state.events:
        yield from _deeds_of_goal(turn, side)


def deeds_of_win(states: Sequence[SoccerState], winner: int) -> Iterator[Deed]:
    last = states[-1]
    if any(isinstance(event, Restart) for state in states for event in state.events):
        yield from deeds_of_win_on_goals(states, winner)
    elif last.outcome:
        starts = (state for state in states if state.player == winner and not turn_goes_on(state))
        if any(faces_own_goal(state) for state in starts if not state.outcome):
            yield Deed(CLOSE_SHAVE, winner)
    elif last.player != winner and not turn_goes_on(last) and is_trapped(last):
        yield Deed(TRAP, winner)


def is_trapped(state: SoccerState) -> bool:
    """Whether every way on ends in a dead end or an own goal."""
    return isinstance(state, BounceState) and state.routes().finish() is None


def turn_goes_on(state: SoccerState) -> bool:
    """Whether whoever made the last move plays on from where it ended."""
    if state.outcome or not state.events or any(isinstance(event, Restart) for event in state.events):
        return False
    return state.last_line.player == state.player


def _last_turn(states: Sequence[SoccerState]) -> Sequence[SoccerState]:
    """The position in which the last move's turn began, and each one since."""
    start = len(states) - 2
    while start and turn_goes_on(states[start]):
        start -= 1
    return states[start:]


def _deeds_of_turn(turn: Sequence[SoccerState], side: int) -> Iterator[Deed]:
    pitch = turn[0].pitch
    bounces = [state.ball for state in turn[1:] if state.bounced]
    yield Deed(WALLS, side, sum(pitch.on_outline(point) for point in bounces))
    yield Deed(RUN, side, ahead(pitch, turn[-1].last_line.end, side) - ahead(pitch, turn[0].ball, side))
    yield Deed(CHAIN, side, len(bounces))


def _deeds_of_goal(turn: Sequence[SoccerState], side: int) -> Iterator[Deed]:
    pitch, shot = turn[0].pitch, turn[-1].last_line
    start = ahead(pitch, turn[0].ball, side)
    yield Deed(GOALS, side)
    yield Deed(LONG_GOAL, side, pitch.shape.height // 2 - start)
    if turn[-2].bounced and pitch.spot(shot.start) in pitch.shape.posts(side):
        yield Deed(POST, side)
    if isinstance(shot, Penalty):
        yield Deed(PENALTY_GOAL, side)
    if start < 0:
        yield Deed(OWN_HALF, side)


def ahead(pitch: Pitch, point: int, side: int) -> int:
    """How many squares a point lies beyond the halfway line, as a side attacks."""
    return pitch.spot(point)[1] * (-1 if side else 1)


def faces_own_goal(state: SoccerState) -> bool:
    """Whether the ball is between the posts of the player to move, at most a square from the goal line."""
    (west, line), (east, _) = state.pitch.shape.posts(1 - state.player)
    x, y = state.pitch.spot(state.ball)
    return west <= x <= east and abs(y - line) <= 1
