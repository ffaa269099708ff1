"""Each side's territory, and how many moves it has left before it must give up its flag."""

from functools import lru_cache
from typing import NamedTuple

from ..field import Field
from ..rules import GridState
from ..terrain import Terrain
from .filling import Filling
from .prospects import prospects
from .refuge import Refuge

_CONTESTED_SHARE = 0.1
"""The sides are closing off once no more of the map than this is open to both."""
_AMPLE_POWER = 8
"""With this much, a side is taken to fill all of its territory."""


class Count(NamedTuple):
    territory: tuple[int, int]
    moves: tuple[int, int]
    is_exact: bool
    """Whether each side can make that many moves, and no more, whatever the other does."""
    is_sealed: bool
    """Whether there is a `winner`, or both flags are out of danger whatever is built."""
    winner: int | None
    """Who is proven to outlast the other."""


def count_moves(state: GridState) -> Count | None:
    """None while the position is open, and when the game is over."""
    return None if state.outcome else _count(state, state.field.terrain)


@lru_cache(maxsize=8)
def _count(state: GridState, terrain: Terrain) -> Count | None:
    """`terrain` is for the cache: states on different maps can be equal."""
    field = state.field
    blue, red = prospects(field, 0), prospects(field, 1)
    refuges = Refuge(field, 0, blue, red), Refuge(field, 1, red, blue)
    needed = [refuge.moves_to_win(state) for refuge in refuges]
    winner = next((side for side in (0, 1) if refuges[side].lasts(needed[side])), None)
    contested = blue.land & red.land
    if winner is None and contested.bit_count() > _CONTESTED_SHARE * terrain.size:
        return None
    territory = _territory(field, blue.land, red.land)
    apart = not contested and not any(refuge.exposed for refuge in refuges)
    if apart and refuges[0].lasts(blue.most_moves) and refuges[1].lasts(red.most_moves):
        return Count(territory, (blue.most_moves, red.most_moves), True, True, winner)
    moves = [_estimate(field, side, territory[side]) for side in (0, 1)]
    if winner is not None:
        moves[winner] = max(moves[winner], needed[winner])
    is_sealed = winner is not None or (_can_fill(field, 0, blue.land) and _can_fill(field, 1, red.land))
    return Count(territory, (moves[0], moves[1]), False, is_sealed, winner)


def _can_fill(field: Field, player: int, land: int) -> bool:
    """Whether `player`'s flag stays out of danger, whatever they build on their land."""
    return not field.terrain.flags[player] & prospects(field, 1 - player, filled=land).danger


def _territory(field: Field, blue: int, red: int) -> tuple[int, int]:
    """Each side's land. A square that is open to both goes to the side whose reach is nearer, if one is."""
    beside, unclaimed = field.terrain.beside, blue & red
    shares, fronts = [blue & ~red, red & ~blue], field.influence
    while any(fronts := [front & unclaimed for front in fronts]):
        shares = [shares[side] | fronts[side] & ~fronts[1 - side] for side in (0, 1)]
        unclaimed &= ~(fronts[0] | fronts[1])
        fronts = [beside(front & field.clear) for front in fronts]
    return shares[0], shares[1]


def _estimate(field: Field, player: int, territory: int) -> int:
    """The moves that `player` would make if left alone: one for a piece, and two for a square filled."""
    own, builds = field.layout.owned[player], territory.bit_count()
    if field.made[player] < _AMPLE_POWER:
        builds = Filling(field, own, territory, field.clear).builds(builds)
    return own.bit_count() - 1 + 2 * builds
