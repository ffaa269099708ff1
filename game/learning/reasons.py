"""Why a hint in a puzzle is right. The solver has proved each of these, so none needs a search."""

from ..core.i18n import lazy, lazy_n
from ..core.reasons import Reason
from ..core.state import SIDES, Code
from .exercise import Step


class PuzzleReason(Code):
    FINISHES = lazy("This way, you can finish in this very turn.")
    FORCES = lazy_n(
        "This way, {other} cannot stop you finishing in {count} turn.",
        "This way, {other} cannot stop you finishing in {count} turns.",
    )
    FORCES_WITH_ROLLS = lazy("With the rolls to come, {other} cannot stop this.")
    HOLDS = lazy("This way, {other} cannot score or win next turn.")


def proven_reason(step: Step, side: int, turns_left: int) -> Reason:
    """For a move of a solution to a step that has `turns`."""
    if step.defend:
        code = PuzzleReason.HOLDS
    elif turns_left == 1:
        code = PuzzleReason.FINISHES
    else:
        code = PuzzleReason.FORCES_WITH_ROLLS if step.rolls else PuzzleReason.FORCES
    return Reason(code, {"other": SIDES[1 - side], "count": turns_left})
