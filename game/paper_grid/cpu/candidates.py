"""The moves worth a closer look, from the thousand or so that can be legal."""

from collections.abc import Iterator
from itertools import zip_longest

from ..field import Field
from ..pieces import KINDS, POINTERS, SCRAMBLERS, Move
from ..rules import GridState, legal_squares
from ..terrain import each
from .break_ins import BreakIn, break_ins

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
    moves += _spare_pieces(field, player)[: max(width // 10, min(3, width - len(moves)))]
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


def advances(state: GridState, ways: list[BreakIn]) -> list[Move]:
    """The next moves of some of the mover's `break_ins`. Of a row of like moves, the two at its ends."""
    field, player = state.field, state.player
    moves: list[Move] = []
    for way in ways:
        if way.needs_power:
            moves += _ranked(_plants(field, player))[:1]
        for kind, squares in way.steps:
            if squares := squares and squares & state.targets(kind):
                moves += [(kind, squares & -squares), (kind, 1 << squares.bit_length() - 1)]
        if way.needs_power:
            moves += _spare_pieces(field, player)[:2]
    return list(dict.fromkeys(moves))


def assaults(state: GridState, ways: list[BreakIn], turns: int) -> list[Move]:
    """Moves along the `ways`. With a turn to spare, or a beam in play, also blows at the defence."""
    field, player = state.field, state.player
    moves = advances(state, ways)
    if ways and (ways[0].turns < turns or field.beams[0] | field.beams[1]):
        moves += _ranked(_scramblers(field, player))[:2] + _ranked(_attacks(field, player))[:2]
        moves += [
            ("sacrifice", square) for square, _ in field.layout.scramblers if field.owner(square) == player
        ]
    return list(dict.fromkeys(moves))


def parries(state: GridState, ways: list[BreakIn]) -> Iterator[Move]:
    """What may stop the enemy's `ways`: a piece in a line, a blow, a beam, or a move towards one of those."""
    field, player = state.field, state.player
    lines = 0
    for way in ways:
        lines |= way.line
    for kind in ("bomb", "north", "plant"):
        yield from ((kind, square) for square in each(lines & state.targets(kind)))
    yield from _ranked(_attacks(field, player))
    sights = field.all_rays(lines | field.layout.owned[1 - player]) | lines
    for kind in SCRAMBLERS:
        for square in each(sights & state.targets(kind)):
            if (square | field.beam(square, kind)) & (lines | field.layout.owned[1 - player]):
                yield kind, square
    if not state.threats():
        yield from advances(state, break_ins(field, player)[:1])
        yield from candidates(state, 4)


def _spare_pieces(field: Field, player: int) -> list[Move]:
    """The sacrifices that free power."""
    return _ranked(_sacrifices(field, player, field.layout.owned[player] & ~field.layout.plants))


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
