"""Claims about goals, won or stopped. Each check returns its reason if it holds, and may raise OutOfTime."""

from collections.abc import Iterable

from ...core.deadline import Deadline
from ...core.reasons import Reason
from ..three_step import ThreeStepState
from .case import Case
from .claims import Claim
from .lookahead import Turn, counts_goals, forcing_turn, prevails, turns


def traps(case: Case, deadline: Deadline) -> Reason | None:
    return None if case.reply(case.turn, deadline) else case.reason(Claim.TRAPS)


def wins_in(count: int, case: Case, deadline: Deadline) -> Reason | None:
    if not prevails(case.after, case.side, 2 * count, deadline):
        return None
    return case.reason(Claim.SCORES_IN if counts_goals(case.state) else Claim.WINS_IN, count=count)


def has_no_choice(case: Case, deadline: Deadline) -> Reason | None:
    blunders = []
    for turn in case.other_turns(deadline):
        if not turn.blunders:
            return None
        blunders.append(turn)
    if not blunders:
        return case.reason(Claim.ONLY_TURN)
    return case.reason(Claim.ONLY_WAY_OUT, min(blunders, key=lambda turn: len(turn.moves)))


def has_no_defence(case: Case, deadline: Deadline) -> Reason | None:
    lost = case.shot(case.turn, deadline) and _all_unsafe(case, case.other_turns(deadline), deadline)
    return case.reason(Claim.NO_DEFENCE) if lost else None


def is_only_safe_end(case: Case, deadline: Deadline) -> Reason | None:
    elsewhere = (turn for turn in turns(case.state, deadline) if turn.end != case.turn.end)
    if case.shot(case.turn, deadline) or not _all_unsafe(case, elsewhere, deadline):
        return None
    return _first_shot(case, Claim.ONLY_SAFE_END, case.alternatives(deadline), deadline)


def stops_goal(case: Case, deadline: Deadline) -> Reason | None:
    if case.shot(case.turn, deadline):
        return None
    return _first_shot(case, Claim.STOPS_GOAL, case.plausible(deadline), deadline)


def stops_loss_in(count: int, case: Case, deadline: Deadline) -> Reason | None:
    claim, depth = Claim.STOPS_GOAL_IN if counts_goals(case.state) else Claim.STOPS_LOSS_IN, 2 * count - 1
    if prevails(case.after, case.other, depth, deadline):
        return None
    for turn in case.plausible(deadline):
        if reply := forcing_turn(turn.after, depth, deadline):
            return case.reason(claim, turn, reply, count=count)
    return None


def stops_penalty(case: Case, deadline: Deadline) -> Reason | None:
    if not isinstance(case.state, ThreeStepState) or not case.harmless_reply(deadline):
        return None
    if any(reply.has_penalty for reply in turns(case.after, deadline)):
        return None
    for turn in case.tempting(deadline):
        if reply := next((reply for reply in turns(turn.after, deadline) if reply.wins_penalty), None):
            return case.reason(Claim.STOPS_PENALTY, turn, reply)
    return None


def _all_unsafe(case: Case, choices: Iterable[Turn], deadline: Deadline) -> bool:
    return all(turn.blunders or case.shot(turn, deadline) for turn in choices)


def _first_shot(case: Case, claim: Claim, careless: Iterable[Turn], deadline: Deadline) -> Reason | None:
    for turn in careless:
        if shot := case.shot(turn, deadline):
            return case.reason(claim, turn, shot)
    return None
