"""How the high ranks judge a position: the levels' features, with a closer look at land and break-ins."""

from math import log2, tanh
from operator import mul

from ...core.search import WIN
from ..cpu.break_ins import break_ins
from ..cpu.evaluation import features_with, reach_by_steps
from ..endgame.prospects import spread
from ..field import Field
from ..rules import GridState, must_lose_flag, winning_squares
from .weights import WEIGHTS


def judge(state: GridState) -> float:
    """The log-odds that the player to move wins, in an unfinished game with no debt."""
    if winning_squares(state.field, state.player):
        return WIN
    if must_lose_flag(state.field, state.player):
        return -WIN
    return float(sum(map(mul, features(state), WEIGHTS)))


def features(state: GridState) -> tuple[float, ...]:
    """The levels' features, the leads in moves, and then more of the player to move and of the other."""
    field, player = state.field, state.player
    mine, theirs = reach_by_steps(field, player), reach_by_steps(field, 1 - player)
    my_land = spread(field.terrain, mine[-1], field.clear, field.free)
    their_land = spread(field.terrain, theirs[-1], field.clear, field.free)
    my_share = their_share = claimed = 0
    for own, other in zip((*mine, my_land), (*theirs, their_land), strict=True):
        my_share |= own & ~other & ~claimed
        their_share |= other & ~own & ~claimed
        claimed |= own | other
    contested = (my_land & their_land).bit_count()
    lands = ((my_share, their_share), (my_land, their_land), (mine[1], theirs[1]), (mine[-1], theirs[-1]))
    return (
        *features_with(state, mine, theirs),
        *[_lead(state, own, other, contested) for own, other in lands],
        *_side_features(field, player, mine, my_share),
        *_side_features(field, 1 - player, theirs, their_share),
    )


def _lead(state: GridState, my_land: int, their_land: int, contested: int) -> float:
    """Who would have more moves with such land, from -1 to 1. It is less sure while much is `contested`."""
    owned = state.field.layout.owned
    mine = owned[state.player].bit_count() + 2 * my_land.bit_count()
    theirs = owned[1 - state.player].bit_count() + 2 * their_land.bit_count()
    return tanh((mine - theirs) / (6 + 0.4 * contested + 0.15 * (mine + theirs)))


def _side_features(field: Field, player: int, reach: list[int], share: int) -> tuple[float, ...]:
    """Its break-ins, its room, and its prospects of power. `share` is the land that it reaches first."""
    own, made, ways = field.layout.owned[player], field.made[player], break_ins(field, player)
    turns = ways[0].turns if ways else 99
    beside_plants = field.terrain.beside(field.layout.plants & own)
    return (
        turns <= 2,
        turns <= 3,
        turns <= 4,
        turns <= 6,
        len(ways) > 1 and ways[1].turns <= 3,
        *[log2(1 + squares.bit_count()) / 4 for squares in (*reach, share, reach[0] & share, own)],
        bool(beside_plants & reach[1]),
        bool(beside_plants & reach[-1]),
        bool(field.terrain.plugs & reach[1]),
        min(3, (field.terrain.plugs & share).bit_count()) / 3,
        made >= 4,
        made >= 6,
        made >= 8,
    )
