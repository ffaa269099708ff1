"""What a position is worth: signs of each side's strength, weighed as self-play has taught."""

from math import log2, sqrt
from operator import mul
from typing import NamedTuple

from game.core.search import WIN
from game.paper_grid.cpu.candidates import payments
from game.paper_grid.cpu.weights import WEIGHTS
from game.paper_grid.field import Field
from game.paper_grid.rules import GridState, is_spent, sites, strikes

_DEPTH = 4
"""How many pieces ahead each side's reach is followed."""


class Signs(NamedTuple):
    """One side's standing. Each sign is about 0 to 1."""

    power: float
    one_plant: float
    spare_one: float
    spare_two: float
    spare_four: float
    spare: float
    can_plant: float
    can_grow: float
    stalled: float
    influence: float
    reach: float
    moves_left: float
    """Pieces to give up, and two for each square of land. The side that runs out loses."""
    moves_when_jammed: float
    """The lead in such moves, which counts for more the less land is still contested."""
    at_the_door: float
    one_away: float
    one_away_armed: float
    two_away: float
    two_away_armed: float
    three_away: float
    kindling: float
    """Rubble or an own piece beside the other flag."""
    guard: float
    prey: float
    plant_prey: float
    plants_in_sight: float
    flag_in_sight: float
    scramblers: float
    disabled: float
    flag_disabled: float


def judge(state: GridState) -> float:
    """The log-odds that the player to move wins an unfinished game."""
    if state.in_debt:
        return _after_paying(state)
    field, player = state.field, state.player
    if strikes(field, player):
        return WIN
    if is_spent(field, player):
        return -WIN
    return float(sum(map(mul, signs(state), WEIGHTS)))


def signs(state: GridState) -> tuple[float, ...]:
    """The signs of the player to move, then the other's, then a constant for having the move."""
    field, player = state.field, state.player
    mine, theirs = _reach(field, player), _reach(field, 1 - player)
    my_land = their_land = claimed = 0
    for own, other in zip(mine, theirs, strict=True):
        my_land += (own & ~other & ~claimed).bit_count()
        their_land += (other & ~own & ~claimed).bit_count()
        claimed = own | other
    my_moves, their_moves = (
        field.layout.owned[side].bit_count() + 2 * land
        for side, land in ((player, my_land), (1 - player, their_land))
    )
    lead = my_moves - their_moves
    lead_when_jammed = lead / (abs(lead) + 12) / (1 + (mine[-1] & theirs[-1]).bit_count() / 3)
    return (
        *_signs(field, player, mine, my_moves, lead_when_jammed),
        *_signs(field, 1 - player, theirs, their_moves, -lead_when_jammed),
        1.0,
    )


def is_jammed(field: Field) -> bool:
    """Whether no square is within a few pieces' reach of both sides."""
    return not _reach(field, 0)[-1] & _reach(field, 1)[-1]


def _after_paying(state: GridState) -> float:
    """The worth once the debts are paid in the most obvious way, which proves nothing."""
    player = state.player
    while state.in_debt:
        state = state.follow(*payments(state)[0])
    value = judge(state) * (1 if state.player == player else -1)
    return value if abs(value) < WIN else value / 1000


def _reach(field: Field, player: int) -> list[int]:
    """The free squares that `player` could build on now, after one more piece, after two, and so on."""
    open_ground = field.free & ~field.beams[1 - player]
    footholds = field.clear & ~field.mined(player) & ~field.beams[player]
    reached = fresh = field.influence[player] & open_ground
    steps = [reached]
    for _ in range(_DEPTH - 1):
        if fresh := fresh & footholds:
            fresh = field.sights(fresh) & open_ground & ~reached
            reached |= fresh
        steps.append(reached)
    return steps


def _signs(field: Field, player: int, reach: list[int], moves: int, lead_when_jammed: float) -> Signs:
    layout, beside, flags = field.layout, field.terrain.beside, field.terrain.flags
    own, enemy, spare = layout.owned[player], layout.owned[1 - player], field.spare(player)
    plants, plant_sites = layout.plants & own, sites(field, player, "plant") & ~field.mined(player)
    growth = plant_sites & beside(plants)
    funds = spare + (field.made[player] if growth else 2 if plant_sites else 0)
    door = beside(flags[1 - player])
    away = next((pieces for pieces, squares in enumerate(reach) if squares & door & field.clear), _DEPTH)
    bombed = beside(sites(field, player, "bomb") & ~field.beams[player]) & ~layout.bombs
    prey = (bombed | beside(sites(field, player, "ignite") & ~beside(own))) & enemy
    lookouts = sites(field, player, "scrambler-ns")
    in_sight = field.sights(lookouts) & enemy & ~field.disabled if lookouts else 0
    return Signs(
        log2(1 + min(field.made[player], 12 + 2 * field.used[player])) / 4,
        plants.bit_count() == 1,
        spare >= 1,
        spare >= 2,
        spare >= 4,
        min(spare, 12) / 12,
        bool(plant_sites),
        bool(growth),
        not funds,
        sqrt(reach[0].bit_count()) / 5,
        sqrt(reach[1].bit_count()) / 8,
        moves / (4 * sqrt(field.terrain.size)),
        lead_when_jammed,
        away == 0,
        away == 1,
        away == 1 and funds >= 3,
        away == 2,
        away == 2 and funds >= 4,
        away == 3,
        bool(door & (layout.rubble | own)),
        bool(beside(flags[player]) & reach[0]),
        bool(prey),
        bool(prey & layout.plants),
        bool(in_sight & layout.plants),
        bool(in_sight & flags[1 - player]),
        bool(field.beams[player]),
        min(3, (field.disabled & own).bit_count()) / 2,
        bool(field.disabled & flags[player]),
    )
