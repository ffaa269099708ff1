"""Finds the most telling claim about a turn that can be proven in the time there is."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate

from ...core.deadline import Deadline, OutOfTime
from ...core.reasons import Reason
from ..events import Blocked, Goal, Penalty, PenaltyDue
from ..rules import SoccerState
from . import goal_checks, ground_checks
from .case import Case
from .claims import Claim
from .lookahead import Turn, restarted

_CLEAR_LEAD = 2
"""In squares. A smaller difference between two turns is told only if there is little else to tell."""

_CHECKS: Sequence[tuple[Callable[[Case, Deadline], Reason | None], float]] = (
    (goal_checks.traps, 0.6),  # it finds the furthest reply, which most of the others need
    (partial(goal_checks.wins_in, 1), 0.15),
    (partial(goal_checks.wins_in, 2), 0.1),
    (partial(goal_checks.wins_in, 3), 0.05),
    (goal_checks.has_no_choice, 0.1),
    (goal_checks.has_no_defence, 0.5),
    (goal_checks.is_only_safe_end, 0.15),
    (goal_checks.stops_goal, 0.3),
    (partial(goal_checks.stops_loss_in, 2), 0.15),
    (goal_checks.stops_penalty, 0.3),
    (partial(ground_checks.shuts_route, _CLEAR_LEAD), 0.4),
    (ground_checks.gains_ground, 0.1),
    (ground_checks.sets_up, 0.15),
    (partial(ground_checks.keeps_route, _CLEAR_LEAD), 0.2),
    (ground_checks.gives_no_bounce, 0.2),
    (ground_checks.gives_no_ground, 0.1),
    (partial(ground_checks.shuts_route, 1), 0.2),
    (ground_checks.goes_furthest, 0.5),
    (partial(ground_checks.keeps_route, 1), 0.2),
    (ground_checks.defends_ahead, 0.6),
    (ground_checks.does_not_rush, 0.4),
    (ground_checks.wins_back, 0.5),
    (ground_checks.narrows_choice, 1),
)
"""The most telling first, each with its share of the time that is then left."""


def explain(state: SoccerState, moves: Sequence[str], deadline: Deadline) -> Reason:
    """`moves` are the rest of the turn of the player to move."""
    positions = list(accumulate(moves, lambda position, move: position.play(move), initial=state))
    case = Case(state, Turn(state.player, tuple(moves), positions[-1]))
    if claim := _deed(positions):
        return case.reason(claim)
    if case.turn.hands_over and not any(map(restarted, positions[1:])):
        for check, share in _CHECKS:
            with suppress(OutOfTime):
                if reason := check(case, deadline.share(share)):
                    return reason
    return Reason()


def _deed(positions: Sequence[SoccerState]) -> Claim | None:
    """What the turn does at once, with no need to look ahead."""
    side, outcome = positions[0].player, positions[-1].outcome
    events = [event for position in positions[1:] for event in position.events]
    if Goal(side, own=False) in events:
        return Claim.SCORES
    if outcome:
        return Claim.WINS if outcome.winner == side else None
    if Blocked(1 - side) in events:
        return Claim.BLOCKS
    for position in positions[1:]:
        drawn, *results = position.events
        if not isinstance(drawn, Penalty) and any(isinstance(result, PenaltyDue) for result in results):
            return Claim.PENALTY
    return None
