"""Each side's territory, and how many moves it has left."""

from functools import lru_cache
from typing import NamedTuple

from ..rules import GridState
from .proof import Refuge, outlasts
from .prospects import prospects


class Count(NamedTuple):
    territory: tuple[int, int]
    moves: tuple[int, int]
    is_exact: bool
    is_sealed: bool
    winner: int | None


@lru_cache(maxsize=8)
def _count(state: GridState, terrain: object) -> Count:
    field = state.field
    both = blue, red = prospects(field, 0), prospects(field, 1)
    refuges = [Refuge(field, side, both[side], both[1 - side]) for side in (0, 1)]
    winner = next((side for side in (0, 1) if outlasts(state, side, refuges[side], both[1 - side])), None)
    apart = not blue.land & red.land and all(refuge.holds_flag for refuge in refuges)
    territory = blue.land & ~red.land, red.land & ~blue.land
    return Count(territory, (blue.most_moves, red.most_moves), False, apart or winner is not None, winner)


def count(state: GridState) -> Count:
    if state.outcome:
        return Count((0, 0), (0, 0), False, False, None)
    return _count(state, state.field.terrain)
