"""How the ranks' two styles are described in Paper Soccer, and when a side is in danger."""

from typing import Final

from ..core.i18n import lazy
from .rules import SoccerState

STYLES: Final = lazy("builds walls"), lazy("likes long chains")
_NEAR = 2
"""In squares, from the goal line and from either post."""


def in_danger(state: SoccerState, side: int) -> bool:
    (west, line), (east, _) = state.pitch.shape.posts(1 - side)
    x, y = state.pitch.spot(state.ball)
    return west - _NEAR <= x <= east + _NEAR and abs(y - line) <= _NEAR
