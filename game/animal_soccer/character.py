"""How the ranks' two styles are described in Animal Soccer, and when a side is in danger."""

from typing import Final

from ..core.i18n import lazy
from .field import OFF, distance
from .rules import AnimalState

STYLES: Final = lazy("passes with care"), lazy("likes long shots")
_NEAR = 6
"""In squares, from the goal."""


def in_danger(state: AnimalState, side: int) -> bool:
    if state.attacker == side or state.ball == OFF:
        return False
    return any(distance(state.ball, square) <= _NEAR for square in state.field.goal_mouths[state.attacker])
