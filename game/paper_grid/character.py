"""How the ranks' two styles are described in Paper Grid, and when a side is in danger."""

from typing import Final

from ..core.i18n import lazy
from .rules import GridState

STYLES: Final = lazy("lays sieges"), lazy("likes quick raids")


def in_danger(state: GridState, side: int) -> bool:
    """Whether it must pay a debt or save its flag now."""
    return state.player == side and bool(state.in_debt or state.threats())
