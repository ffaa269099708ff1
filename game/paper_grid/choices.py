"""The moves of a position by square, for a player who chooses the square first."""

from ..core.state import IllegalMove
from .messages import Refusal
from .pieces import MOVE_KINDS
from .rules import GridState


def open_squares(state: GridState) -> int:
    """Where something can be built or ignited."""
    squares = 0
    for kind in MOVE_KINDS:
        squares |= 0 if kind == "sacrifice" else state.targets(kind)
    return squares


def choices(state: GridState, square: int) -> dict[str, bool]:
    """The kinds of move for a square: True if legal, and False if only power forbids it.

    Raises IllegalMove, with the reason, if none is legal.
    """
    if not any(square & state.targets(kind) for kind in MOVE_KINDS):
        state.play(state.write(_likeliest_kind(state, square), square))
    return {
        kind: legal
        for kind in MOVE_KINDS
        if (legal := bool(square & state.targets(kind))) or _is_too_costly(state, kind, square)
    }


def _is_too_costly(state: GridState, kind: str, square: int) -> bool:
    try:
        state.play(state.write(kind, square))
    except IllegalMove as refusal:
        return refusal.code is Refusal.TOO_COSTLY
    return False


def _likeliest_kind(state: GridState, square: int) -> str:
    """The move that a player would have meant: a fire on rubble, and elsewhere the cheapest piece."""
    return "ignite" if square & state.field.layout.rubble else "north"
