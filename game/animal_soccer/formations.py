"""Ready-made line-ups for a kick-off."""

from collections.abc import Mapping
from typing import Final, Literal

from ..core.i18n import LazyText, lazy
from .field import ROWS, nearest
from .notation import write
from .position import Phase
from .rules import AnimalState

Formation = Literal["balanced", "attacking", "defensive"]

FORMATION_NAMES: Final[Mapping[str, LazyText]] = {
    "balanced": lazy("Balanced"),
    "attacking": lazy("Attacking"),
    "defensive": lazy("Defensive"),
}

Spots = tuple[tuple[int, float], ...]
"""A column, and how far up the field, from -1 at the team's own goal line to 1. The first matter most."""

FORMATIONS: Final[dict[Formation, tuple[Spots, Spots]]] = {
    "balanced": (
        ((7, 0.3), (8, -0.85), (9, 0.5), (6, 0.75), (4, 0.3), (7, -0.4),
         (11, 0.25), (9, 0.85), (10, -0.6), (5, -0.6), (8, -0.2)),
        ((8, -0.17), (7, -0.85), (6, -0.45), (9, 0.35), (10, -0.55), (6, 0.7),
         (5, -0.2), (9, -0.9), (11, -0.2), (5, 0.2), (9, 0.8)),
    ),
    "attacking": (
        ((7, 0.3), (9, 0.5), (6, 0.75), (4, 0.3), (10, 0.8), (8, -0.85),
         (11, 0.25), (8, 0.9), (3, 0.55), (13, 0.5), (7, -0.3)),
        ((8, -0.17), (7, 0.3), (8, -0.7), (9, 0.6), (6, -0.17), (6, 0.8),
         (11, 0.2), (10, 0.85), (4, 0.4), (10, -0.3), (6, -0.8)),
    ),
    "defensive": (
        ((7, 0.3), (8, -0.85), (9, 0.5), (6, -0.6), (9, -0.35), (6, -0.9),
         (10, -0.75), (6, 0.75), (5, -0.25), (11, -0.5), (4, 0.3)),
        ((8, -0.17), (7, -0.85), (6, -0.45), (9, -0.85), (10, -0.5), (7, 0.35),
         (5, -0.75), (11, -0.75), (6, -0.17), (8, -0.6), (9, 0.65)),
    ),
}  # fmt: skip
"""The spots of the team that kicks off, and of the one that defends."""


def line_up(state: AnimalState, formation: Formation = "balanced") -> list[str]:
    return place_on(state, FORMATIONS[formation][state.team != state.attacker])


def place_on(state: AnimalState, spots: Spots) -> list[str]:
    """The moves that put the rest of the team's animals on these spots, or as near as may be."""
    team, moves = state.team, []
    if state.phase is Phase.KICK_OFF:
        moves.append(write("ball", state.field.kick_off(team)[1 - team]))
        state = state.play(moves[0])
    half, places = (len(state.field.rows) - 1) / 2, state.places()
    for column, up in spots[: state.to_place]:
        x, y = 15 - column if team else column, (ROWS - 1) / 2 + half * (-up if team else up)
        square = nearest(places, x, y)
        places ^= 1 << square
        moves.append(write("place", square))
    return moves
