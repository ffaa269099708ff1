"""Paying a debt of hundreds of pieces, which one sacrifice at a time would take longer than a turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..pieces import KINDS, Move
from ..rules import GridState
from .candidates import debt_payments

_HIGHEST_COST = max(kind.cost for kind in KINDS.values())
_MANY_PIECES = 64


def is_large_debt(state: GridState) -> bool:
    pieces = state.field.layout.owned[state.player].bit_count()
    return pieces > _MANY_PIECES and -state.field.spare(state.player) > 2 * _HIGHEST_COST


def instalment(state: GridState) -> list[Move]:
    """Sensible sacrifices, as many as are sure to be legal one after another.

    Giving up a pointer or a bomb frees its cost, and changes nothing else about either side's power.
    """
    layout, payments = state.field.layout, debt_payments(state)
    others = layout.plants | sum(square for square, _ in layout.scramblers)
    most = -(state.field.spare(state.player) // _HIGHEST_COST)
    return [move for move in payments if not move[1] & others][:most] or payments[:1]


def after_instalment(state: GridState, moves: Sequence[Move]) -> GridState:
    """The state after an `instalment`, or after any one legal move."""
    if earlier := sum(square for _, square in moves[:-1]):
        state = replace(state, field=state.field.without(earlier))
    return state.play_unchecked(*moves[-1])
