"""Claims about ground, won or held. None is made of a turn that lets the reply score."""

from collections.abc import Iterable
from math import inf, isfinite

from ...core.deadline import Deadline
from ...core.reasons import Reason
from ..bounce import BounceState
from ..rules import FixedTurnState
from .case import Case
from .claims import Claim
from .lookahead import Turn, direct_turns, ends, furthest, turns

_FEWER_ENDS = 1.5
"""How many times more places a careless turn must leave the reply, for that to be worth telling."""


def shuts_route(least: int, case: Case, deadline: Deadline) -> Reason | None:
    if not (ours := case.harmless_reply(deadline)):
        return None
    for turn in case.tempting(deadline):
        reply = case.reply(turn, deadline)
        if reply and (lead := reply.ground - ours.ground) >= least:
            return case.reason(Claim.SHUTS_ROUTE, turn, reply, count=lead)
    return None


def gains_ground(case: Case, deadline: Deadline) -> Reason | None:
    reply = case.harmless_reply(deadline)
    kept = min(case.turn.ground, -reply.ground) - case.start if reply else 0
    return case.reason(Claim.GAINS_GROUND, count=kept) if kept > 0 else None


def sets_up(case: Case, deadline: Deadline) -> Reason | None:
    """It must promise more than two sides going straight on would."""
    plain_gain = case.state.steps if isinstance(case.state, FixedTurnState) else 1
    sure = _sure_ground(case, case.start + plain_gain + 1, deadline)
    return None if sure is None else case.reason(Claim.SETS_UP, count=sure - case.start)


def wins_back(case: Case, deadline: Deadline) -> Reason | None:
    if case.turn.ground >= case.start or _sure_ground(case, case.start, deadline) is None:
        return None
    return case.reason(Claim.WINS_BACK)


def keeps_route(least: int, case: Case, deadline: Deadline) -> Reason | None:
    if (sure := _sure_ground(case, -inf, deadline)) is None:
        return None
    for turn in case.tempting(deadline):
        for reply in direct_turns(turn.after, deadline):
            onward = _onward(reply, deadline)
            if onward and not onward.scores and (cost := sure - onward.ground) >= least:
                return case.reason(Claim.KEEPS_ROUTE, turn, reply, count=cost)
    return None


def defends_ahead(case: Case, deadline: Deadline) -> Reason | None:
    """Compares how far the other side's second turn can get, against the best defence between."""
    if not case.harmless_reply(deadline):
        return None
    most = -inf
    for reply in turns(case.after, deadline):
        if not reply.blunders:
            most = max(most, _held_to(reply, direct_turns(reply.after, deadline), most, deadline))
    for turn in case.tempting(deadline) if isfinite(most) else ():
        for reply in direct_turns(turn.after, deadline):
            if most < (least := _held_to(reply, turns(reply.after, deadline), most, deadline)) < inf:
                return case.reason(Claim.DEFENDS_AHEAD, turn, reply, count=int(least - most))
    return None


def gives_no_bounce(case: Case, deadline: Deadline) -> Reason | None:
    after = case.after
    if not isinstance(after, BounceState) or any(after.play(move).bounced for move in after.moves()):
        return None
    if not (ours := case.harmless_reply(deadline)):
        return None
    for turn in case.tempting(deadline):
        reply = case.reply(turn, deadline)
        if reply and len(reply.moves) > 1 and reply.ground > ours.ground:
            return case.reason(Claim.NO_BOUNCE, turn, reply)
    return case.reason(Claim.NO_BOUNCE)


def gives_no_ground(case: Case, deadline: Deadline) -> Reason | None:
    reply = case.harmless_reply(deadline)
    return case.reason(Claim.NO_GROUND) if reply and -reply.ground >= case.turn.ground else None


def does_not_rush(case: Case, deadline: Deadline) -> Reason | None:
    if not (ours := case.harmless_reply(deadline)):
        return None
    for turn in case.tempting(deadline):
        if turn.ground > max(case.turn.ground, case.start):
            reply = case.reply(turn, deadline)
            if reply and reply.ground >= ours.ground:
                return case.reason(Claim.NO_RUSH, turn, reply)
    return None


def narrows_choice(case: Case, deadline: Deadline) -> Reason | None:
    if not case.harmless_reply(deadline):
        return None
    count = len(ends(case.after, deadline))
    for turn in case.tempting(deadline):
        if (more := len(ends(turn.after, deadline))) >= count * _FEWER_ENDS:
            return case.reason(Claim.FEW_ENDS, turn, count=count, more=more)
    return None


def goes_furthest(case: Case, deadline: Deadline) -> Reason | None:
    if case.turn.ground <= case.start or not case.harmless_reply(deadline):
        return None
    best = furthest(case.state, deadline)
    return (
        case.reason(Claim.FURTHEST) if best and not best.scores and best.ground == case.turn.ground else None
    )


def _sure_ground(case: Case, least: float, deadline: Deadline) -> int | None:
    """How far forward the next turn can end after any reply; None if that is short of `least`."""
    grounds = []
    for reply in turns(case.after, deadline):
        if not reply.blunders:
            onward = _onward(reply, deadline)
            if onward is None or onward.ground < least:
                return None
            grounds.append(onward.ground)
    return min(grounds, default=None)


def _held_to(reply: Turn, defences: Iterable[Turn], enough: float, deadline: Deadline) -> float:
    """The least ground to which one of the `defences` holds the turn after `reply`, or any that is `enough`.

    A goal against the defender counts as infinite ground, and a goal or a trap by it as minus that.
    """
    least = inf
    for defence in defences if reply.hands_over else ():
        if not defence.blunders:
            onward = _onward(defence, deadline)
            least = min(least, -inf if onward is None else inf if onward.scores else onward.ground)
            if least <= enough:
                break
    return least


def _onward(turn: Turn, deadline: Deadline) -> Turn | None:
    return furthest(turn.after, deadline) if turn.hands_over else None
