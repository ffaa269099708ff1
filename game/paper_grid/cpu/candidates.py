"""The moves worth a closer look, from the thousand or so that can be legal."""

from collections.abc import Iterator
from itertools import zip_longest

from ..field import Field
from ..pieces import KINDS, POINTERS, SCRAMBLERS, Move
from ..rules import GridState, legal_squares
from ..terrain import each

Rated = tuple[float, str, int]
"""A move, after a rough rating."""


def candidates(state: GridState, width: int) -> list[Move]:
    """About `width` moves: the best-looking of each sort in turn, so that no sort crowds out another."""
    field, player = state.field, state.player
    if state.in_debt:
        return debt_payments(state)[:width]
    pointers = _ranked(_pointers(field, player))
    sorts = (
        _ranked(_plants(field, player)),
        _ranked(_attacks(field, player)),
        pointers[::2],
        _ranked(_obstacles(field, player)),
        pointers[1::2],
        _ranked(_scramblers(field, player)),
    )
    moves = list(dict.fromkeys(move for rank in zip_longest(*sorts) for move in rank if move))[:width]
    # A plant is given up only when nothing else is left, because that can start a debt.
    sacrifices = _ranked(_sacrifices(field, player, field.layout.owned[player] & ~field.layout.plants))
    moves += sacrifices[: max(width // 10, min(3, width - len(moves)))]
    return moves or _fallback_moves(state)


def debt_payments(state: GridState) -> list[Move]:
    """The sacrifices of anything but the flag, the most sensible first."""
    return _ranked(_sacrifices(state.field, state.player, state.field.layout.owned[state.player]))


def defences(state: GridState) -> list[Move]:
    """Pieces on the squares from which the enemy could strike, or in the way of the rays that reach them."""
    field, player = state.field, state.player
    threats = state.threats()
    lanes = (threats | field.all_rays(threats)) & field.influence[1 - player]
    moves = [(kind, square) for kind in ("bomb", "plant") for square in each(lanes & state.targets(kind))]
    return moves[:8] or [("north", square) for square in each(lanes & state.targets("north"))][:4]


def _fallback_moves(state: GridState) -> list[Move]:
    """Whatever keeps the flag standing, or else its sacrifice."""
    flag = state.field.terrain.flags[state.player]
    fires = state.targets("ignite") & ~state.field.terrain.beside(flag)
    moves = [("plant", square) for square in each(state.targets("plant"))]
    moves += [*(("ignite", square) for square in each(fires)), *debt_payments(state)]
    return moves[:8] or [("sacrifice", flag)]


def _ranked(rated: Iterator[Rated]) -> list[Move]:
    return [(kind, square) for _, kind, square in sorted(rated, reverse=True)]


def _material(field: Field, pieces: int) -> float:
    return pieces.bit_count() + (pieces & field.layout.plants).bit_count() / 2


def _attacks(field: Field, player: int) -> Iterator[Rated]:
    """Bombs and fires that destroy something of the enemy's."""
    beside, layout = field.terrain.beside, field.layout
    own, enemy = layout.owned[player], layout.owned[1 - player]
    victims = enemy & ~layout.bombs
    for square in each(legal_squares(field, player, "bomb") & beside(victims) & ~field.beams[player]):
        yield _material(field, beside(square) & victims), "bomb", square
    fires = legal_squares(field, player, "ignite") & beside(enemy) & ~beside(field.terrain.flags[player])
    for square in each(fires):
        near = beside(square)
        yield _material(field, near & enemy) - _material(field, near & own), "ignite", square


def _plants(field: Field, player: int) -> Iterator[Rated]:
    beside = field.terrain.beside
    own = field.layout.plants & field.layout.owned[player]
    for square in each(legal_squares(field, player, "plant") & ~field.mined(player)):
        joins = (beside(square) & own).bit_count()
        exposed = bool(beside(square) & field.influence[1 - player])
        yield joins - exposed - bool(square & beside(field.terrain.flags[player])) / 2, "plant", square


def _pointers(field: Field, player: int) -> Iterator[Rated]:
    """On each square, the single that opens up most, and a larger piece if it opens up more."""
    terrain, spare = field.terrain, field.spare(player)
    fresh = field.free & ~field.influence[player]
    target = terrain.beside(terrain.flags[1 - player])
    approaches = target | field.all_rays(target & field.clear)
    attacks = terrain.beside(field.layout.owned[1 - player] & ~field.layout.bombs) & ~field.influence[player]
    prizes = fresh & (approaches | terrain.plugs) | attacks & (fresh | field.layout.rubble)
    contested, price = field.influence[1 - player], 2 if spare < 8 else 0.2
    for square in each(legal_squares(field, player, "north") & ~field.mined(player) & ~field.beams[player]):
        gains = []
        for direction in range(4):
            ray = field.rays(square, direction)
            gain = (ray & fresh).bit_count() + 2 * (ray & prizes).bit_count()
            gains.append(gain + 6 if ray & target else gain)
        bonus, best = (2 if square & contested else 0), max(gains)
        yield best + bonus, POINTERS[gains.index(best)], square
        larger = [
            (sum([gains[one] for one in KINDS[kind].directions]) - KINDS[kind].cost * price, kind)
            for kind in POINTERS[4:]
            if KINDS[kind].cost <= spare
        ]
        if larger and max(larger)[0] > best - 1:
            yield max(larger)[0] + bonus, max(larger)[1], square


def _obstacles(field: Field, player: int) -> Iterator[Rated]:
    """Bombs in the enemy's way, and beside the flag, where nothing but a fire removes them."""
    terrain = field.terrain
    beside_flag = terrain.beside(terrain.flags[player])
    home_x, home_y = terrain.position(terrain.flags[player])
    for square in each(legal_squares(field, player, "bomb") & (field.influence[1 - player] | beside_flag)):
        x, y = terrain.position(square)
        distance = abs(x - home_x) + abs(y - home_y)
        yield -distance - (0 if square & field.influence[1 - player] else 8), "bomb", square


def _scramblers(field: Field, player: int) -> Iterator[Rated]:
    """Beams that disable an enemy piece or cut enemy rays."""
    own, enemy = field.layout.owned[player], field.layout.owned[1 - player]
    for kind in SCRAMBLERS:
        for square in each(legal_squares(field, player, kind)):
            beam = field.beam(square, kind)
            gain = 4 * _material(field, beam & enemy & ~field.disabled) - 3 * _material(field, beam & own)
            gain += (beam & field.influence[1 - player] & field.clear).bit_count() + beam.bit_count() / 4
            if gain > 1.5:
                yield gain, kind, square


def _sacrifices(field: Field, player: int, pieces: int) -> Iterator[Rated]:
    """Pieces that do least for what they cost come first. Rubble beside a flag can be ignited."""
    terrain, layout = field.terrain, field.layout
    flag = terrain.flags[player]
    useful = terrain.beside(field.clear) & ~field.disabled
    power_value = 0.6 if field.spare(player) < 2 else 0.1
    for square in each(pieces & ~flag):
        directions = sum([bool(square & pointing) for pointing in layout.pointing])
        cost = directions or (2 if square & layout.bombs else 4)
        rating = -3.0 if square & layout.plants else cost * power_value - bool(square & useful)
        near = terrain.beside(square)
        rating += 6 * bool(near & terrain.flags[1 - player]) - 5 * bool(near & flag)
        yield rating - 2 * bool(square & field.influence[1 - player]), "sacrifice", square
