"""The moves worth a closer look, from the thousand or so that can be legal."""

from collections.abc import Iterator
from itertools import zip_longest

from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, POINTERS, SCRAMBLERS
from game.paper_grid.rules import GridState, sites, strikes
from game.paper_grid.terrain import each

Move = tuple[str, int]
Rated = tuple[float, str, int]


def candidates(state: GridState, width: int) -> list[Move]:
    """About `width` moves: the best-looking of each sort in turn, so that no sort crowds out another."""
    field, player = state.field, state.player
    if state.in_debt:
        return payments(state)[:width]
    pointers = _best(_pointers(field, player))
    sorts = (
        _best(_plants(field, player)),
        _best(_attacks(field, player)),
        pointers[::2],
        _best(_obstacles(field, player)),
        pointers[1::2],
        _best(_scramblers(field, player)),
    )
    moves = list(dict.fromkeys(move for rank in zip_longest(*sorts) for move in rank if move))[:width]
    # A plant is given up only when nothing else is left, because that can start a debt.
    sacrifices = _best(_sacrifices(field, player, field.layout.owned[player] & ~field.layout.plants))
    moves += sacrifices[: max(width // 10, min(3, width - len(moves)))]
    return moves or _last_resorts(state)


def payments(state: GridState) -> list[Move]:
    """The sacrifices of anything but the flag, the most sensible first."""
    return _best(_sacrifices(state.field, state.player, state.field.layout.owned[state.player]))


def parries(state: GridState) -> list[Move]:
    """Pieces on the squares from which the enemy could strike, or in the way of the rays that reach them."""
    field, player = state.field, state.player
    threats = strikes(field, 1 - player)
    lanes = (threats | field.sights(threats)) & field.influence[1 - player]
    moves = [(kind, square) for kind in ("bomb", "plant") for square in each(lanes & state.targets(kind))]
    return moves[:8] or [("north", square) for square in each(lanes & state.targets("north"))][:4]


def _last_resorts(state: GridState) -> list[Move]:
    """Whatever keeps the flag standing, or else its sacrifice."""
    flag = state.field.terrain.flags[state.player]
    fires = state.targets("ignite") & ~state.field.terrain.beside(flag)
    moves = [("plant", square) for square in each(state.targets("plant"))]
    moves += [*(("ignite", square) for square in each(fires)), *payments(state)]
    return moves[:8] or [("sacrifice", flag)]


def _best(rated: Iterator[Rated]) -> list[Move]:
    return [(kind, square) for _, kind, square in sorted(rated, reverse=True)]


def _worth(field: Field, pieces: int) -> float:
    return pieces.bit_count() + (pieces & field.layout.plants).bit_count() / 2


def _attacks(field: Field, player: int) -> Iterator[Rated]:
    """Bombs and fires that destroy something of the enemy's."""
    beside, layout = field.terrain.beside, field.layout
    own, enemy = layout.owned[player], layout.owned[1 - player]
    for square in each(sites(field, player, "bomb") & beside(enemy & ~layout.bombs) & ~field.beams[player]):
        yield _worth(field, beside(square) & enemy & ~layout.bombs), "bomb", square
    for square in each(sites(field, player, "ignite") & beside(enemy) & ~beside(field.terrain.flags[player])):
        yield _worth(field, beside(square) & enemy) - _worth(field, beside(square) & own), "ignite", square


def _plants(field: Field, player: int) -> Iterator[Rated]:
    beside = field.terrain.beside
    own = field.layout.plants & field.layout.owned[player]
    for square in each(sites(field, player, "plant") & ~field.mined(player)):
        joins = (beside(square) & own).bit_count()
        exposed = bool(beside(square) & field.influence[1 - player])
        yield joins - exposed - bool(square & beside(field.terrain.flags[player])) / 2, "plant", square


def _pointers(field: Field, player: int) -> Iterator[Rated]:
    """On each square, the single that opens up most, and a larger piece if it opens up more."""
    terrain, spare = field.terrain, field.spare(player)
    fresh = field.free & ~field.influence[player]
    target = terrain.beside(terrain.flags[1 - player])
    sights = target | field.sights(target & field.clear)
    prey = terrain.beside(field.layout.owned[1 - player] & ~field.layout.bombs) & (
        fresh | field.layout.rubble
    )
    prizes = fresh & (sights | terrain.plugs) | prey & ~field.influence[player]
    contested = field.influence[1 - player]
    for square in each(sites(field, player, "north") & ~field.mined(player) & ~field.beams[player]):
        gains = []
        for way in range(4):
            ray = field.rays(square, way)
            gains.append(
                (ray & fresh).bit_count() + 2 * (ray & prizes).bit_count() + (6 if ray & target else 0)
            )
        bonus, best = (2 if square & contested else 0), max(gains)
        yield best + bonus, POINTERS[gains.index(best)], square
        larger = [
            (
                sum([gains[way] for way in KINDS[kind].ways]) - KINDS[kind].cost * (2 if spare < 8 else 0.2),
                kind,
            )
            for kind in POINTERS[4:]
            if KINDS[kind].cost <= spare
        ]
        if larger and max(larger)[0] > best - 1:
            yield max(larger)[0] + bonus, max(larger)[1], square


def _obstacles(field: Field, player: int) -> Iterator[Rated]:
    """Bombs in the enemy's way, and beside the flag, where nothing but a fire removes them."""
    terrain = field.terrain
    door = terrain.beside(terrain.flags[player])
    home_x, home_y = terrain.position(terrain.flags[player])
    for square in each(sites(field, player, "bomb") & (field.influence[1 - player] | door)):
        x, y = terrain.position(square)
        yield (
            -abs(x - home_x) - abs(y - home_y) - (0 if square & field.influence[1 - player] else 8),
            "bomb",
            square,
        )


def _scramblers(field: Field, player: int) -> Iterator[Rated]:
    """Beams that disable an enemy piece or cut enemy rays."""
    own, enemy = field.layout.owned[player], field.layout.owned[1 - player]
    for kind in SCRAMBLERS:
        for square in each(sites(field, player, kind)):
            beam = field.beam(square, kind)
            gain = 4 * _worth(field, beam & enemy & ~field.disabled) - 3 * _worth(field, beam & own)
            gain += (beam & field.influence[1 - player] & field.clear).bit_count() + beam.bit_count() / 4
            if gain > 1.5:
                yield gain, kind, square


def _sacrifices(field: Field, player: int, pieces: int) -> Iterator[Rated]:
    """Pieces that do least for what they cost come first. Rubble by a flag invites a fire."""
    terrain, layout = field.terrain, field.layout
    flag = terrain.flags[player]
    useful = terrain.beside(field.clear) & ~field.disabled
    needy = field.spare(player) < 2
    for square in each(pieces & ~flag):
        cost = sum([bool(square & pointing) for pointing in layout.pointing]) or (
            2 if square & layout.bombs else 4
        )
        rating = -3.0 if square & layout.plants else cost * (0.6 if needy else 0.1) - bool(square & useful)
        rating += 6 * bool(square & terrain.beside(terrain.flags[1 - player])) - 5 * bool(
            square & terrain.beside(flag)
        )
        yield rating - 2 * bool(square & field.influence[1 - player]), "sacrifice", square
