"""Why a move is good, in a claim that the rules can check. docs/coach.md lists the claims."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ...core.deadline import Deadline, OutOfTime
from ...core.reasons import Reason
from ..rules import GridState
from .claims import CLAIMS, for_debt
from .codes import GridReason
from .turn import Turn

_MOST_POSITIONS = 12_000
"""What one claim may look at. A claim that is not proven by then is not made."""


def explain(state: GridState, moves: Sequence[str], deadline: Deadline) -> Reason:
    """The weightiest claim that holds for the move after any sacrifices that are owed.

    Claims that need no search are made even after the deadline.
    """
    if not moves:
        return Reason()
    paid, payments = state, 0
    while paid.in_debt and payments < len(moves):
        paid, payments = paid.play(moves[payments]), payments + 1
    if payments == len(moves):
        return for_debt(Turn.of(state, moves))
    reason = _weightiest(Turn.of(paid, moves[payments:]), deadline)
    if payments and reason.code is GridReason.LOST:  # the debt might have been paid better
        return Reason()
    return replace(reason, prevents=(*moves[:payments], *reason.prevents)) if reason.prevents else reason


def _weightiest(turn: Turn, deadline: Deadline) -> Reason:
    for claim in CLAIMS:
        with suppress(OutOfTime):
            if reason := claim(turn, deadline.share(0.6).after_work(_MOST_POSITIONS)):
                return reason
    return Reason()
