"""A position's value: features of each side's strength, times weights learnt in self-play."""

from math import log2, sqrt
from operator import mul
from typing import NamedTuple

from ...core.search import WIN
from ..field import Field
from ..rules import GridState, legal_squares, must_lose_flag, winning_squares
from .candidates import debt_payments
from .debts import after_instalment, instalment, is_large_debt
from .weights import WEIGHTS

_DEPTH = 4
"""How many pieces ahead each side's reach is followed."""


class Features(NamedTuple):
    """One side's strength. Each feature is about 0 to 1."""

    power: float
    one_plant: float
    spare_one: float
    spare_two: float
    spare_four: float
    spare: float
    can_plant: float
    can_grow: float
    no_power: float
    influence: float
    reach: float
    moves_left: float
    """Pieces to give up, and two for each square of land. The side that runs out loses."""
    separated_lead: float
    """The lead in such moves, which counts for more the less land is still contested."""
    at_flag: float
    """This and the next five: how many more pieces it takes to build beside the other flag."""
    one_away: float
    one_away_armed: float
    two_away: float
    two_away_armed: float
    three_away: float
    flag_flammable: float
    """Rubble or an own piece beside the other flag."""
    fire_one_away: float
    """This and the next: the pieces it takes to aim down rubble that leads beside the other flag."""
    fire_two_away: float
    at_guard: float
    """This and the next: the same, where pieces must be burnt out of the way."""
    guard_one_away: float
    can_guard: float
    can_destroy: float
    can_destroy_plant: float
    plants_in_sight: float
    flag_in_sight: float
    scramblers: float
    disabled: float
    flag_disabled: float


def heuristic(state: GridState) -> float:
    """The log-odds that the player to move wins an unfinished game."""
    if state.in_debt:
        return _after_paying(state)
    field, player = state.field, state.player
    if winning_squares(field, player):
        return WIN
    if must_lose_flag(field, player):
        return -WIN
    return float(sum(map(mul, features(state), WEIGHTS)))


def features(state: GridState) -> tuple[float, ...]:
    """The features of the player to move, then the other's, then a constant for having the move."""
    field, player = state.field, state.player
    return features_with(state, reach_by_steps(field, player), reach_by_steps(field, 1 - player))


def features_with(state: GridState, mine: list[int], theirs: list[int]) -> tuple[float, ...]:
    """The `features`, given each side's `reach_by_steps`."""
    field, player = state.field, state.player
    my_land = their_land = claimed = 0
    for own, other in zip(mine, theirs, strict=True):
        my_land += (own & ~other & ~claimed).bit_count()
        their_land += (other & ~own & ~claimed).bit_count()
        claimed = own | other
    my_moves = field.layout.owned[player].bit_count() + 2 * my_land
    their_moves = field.layout.owned[1 - player].bit_count() + 2 * their_land
    lead = my_moves - their_moves
    separated_lead = lead / (abs(lead) + 12) / (1 + (mine[-1] & theirs[-1]).bit_count() / 3)
    my_features = _side_features(field, player, mine, my_moves, separated_lead)
    their_features = _side_features(field, 1 - player, theirs, their_moves, -separated_lead)
    return (*my_features, *their_features, 1.0)


def is_separated(field: Field) -> bool:
    """Whether no square is within a few pieces' reach of both sides."""
    return not reach_by_steps(field, 0)[-1] & reach_by_steps(field, 1)[-1]


def _after_paying(state: GridState) -> float:
    """The value once the debts are paid in the most obvious way. A win found so is not certain."""
    player = state.player
    while state.in_debt:
        state = after_instalment(
            state, instalment(state) if is_large_debt(state) else debt_payments(state)[:1]
        )
    value = heuristic(state) * (1 if state.player == player else -1)
    return value if abs(value) < WIN else value / 1000


def reach_by_steps(field: Field, player: int) -> list[int]:
    """The free squares that `player` could build on now, after one more piece, after two, and so on."""
    buildable = field.free & ~field.beams[1 - player]
    safe_squares = field.clear & ~field.mined(player) & ~field.beams[player]
    reached = fresh = field.influence[player] & buildable
    steps = [reached]
    for _ in range(_DEPTH - 1):
        if fresh := fresh & safe_squares:
            fresh = field.all_rays(fresh) & buildable & ~reached
            reached |= fresh
        steps.append(reached)
    return steps


def _tunnels(field: Field, ends: int, solid: int) -> tuple[int, int]:
    """The straight runs of `solid` squares that lead to `ends`, and the clear squares in line with them."""
    tunnels = lanes = 0
    if ends := ends & solid:
        for direction in range(4):
            run = ends | field.terrain.rays(ends, direction, solid, 0) & solid
            tunnels |= run
            lanes |= field.terrain.rays(run, direction, field.clear, 0)
    return tunnels, lanes & field.clear


def _side_features(field: Field, player: int, reach: list[int], moves: int, lead: float) -> Features:
    layout, beside, flags = field.layout, field.terrain.beside, field.terrain.flags
    own, enemy, spare = layout.owned[player], layout.owned[1 - player], field.spare(player)
    plants, plant_squares = layout.plants & own, legal_squares(field, player, "plant") & ~field.mined(player)
    growth = plant_squares & beside(plants)
    expected_power = spare + (field.made[player] if growth else 2 if plant_squares else 0)
    beside_flag = beside(flags[1 - player])
    away = next((n for n, squares in enumerate(reach) if squares & beside_flag & field.clear), _DEPTH)
    bombed = beside(legal_squares(field, player, "bomb") & ~field.beams[player]) & ~layout.bombs
    victims = (bombed | beside(legal_squares(field, player, "ignite") & ~beside(own))) & enemy
    scrambler_squares = legal_squares(field, player, "scrambler-ns")
    in_sight = field.all_rays(scrambler_squares) & enemy & ~field.disabled if scrambler_squares else 0
    _, to_fire = _tunnels(field, beside_flag, layout.rubble)
    guards, to_guards = _tunnels(field, beside_flag, layout.rubble | field.pieces & ~flags[1 - player])
    return Features(
        log2(1 + min(field.made[player], 12 + 2 * field.used[player])) / 4,
        plants.bit_count() == 1,
        spare >= 1,
        spare >= 2,
        spare >= 4,
        min(spare, 12) / 12,
        bool(plant_squares),
        bool(growth),
        not expected_power,
        sqrt(reach[0].bit_count()) / 5,
        sqrt(reach[1].bit_count()) / 8,
        moves / (4 * sqrt(field.terrain.size)),
        lead,
        away == 0,
        away == 1,
        away == 1 and expected_power >= 3,
        away == 2,
        away == 2 and expected_power >= 4,
        away == 3,
        bool(beside_flag & (layout.rubble | own)),
        bool(to_fire & reach[0]),
        bool(to_fire & reach[1]),
        bool(guards & field.influence[player]),
        bool(to_guards & reach[0]),
        bool(beside(flags[player]) & reach[0]),
        bool(victims),
        bool(victims & layout.plants),
        bool(in_sight & layout.plants),
        bool(in_sight & flags[1 - player]),
        bool(field.beams[player]),
        min(3, (field.disabled & own).bit_count()) / 2,
        bool(field.disabled & flags[player]),
    )
