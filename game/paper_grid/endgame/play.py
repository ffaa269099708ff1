"""Quick moves for playing a sealed position out."""

from collections.abc import Iterator
from itertools import islice

from ..cpu.break_ins import break_ins
from ..cpu.candidates import advances
from ..field import Field
from ..pieces import SCRAMBLERS, Move
from ..rules import GridState, legal_squares, winning_squares
from ..terrain import each
from .count import count_moves
from .filling import Filling
from .prospects import Prospects, prospects
from .refuge import Refuge

_MOST_TRIES = 16
_NEAR, _FAR = 3, 7
"""The turns of a break-in that is worth waiting for, and of one that is worth starting."""


def next_move(state: GridState) -> str:
    return state.write(*state.winning_move() or _break_in(state) or _choose(state))


def proven_winner(state: GridState) -> int | None:
    count = count_moves(state)
    return count.winner if count else None


def is_closing_in(state: GridState, player: int) -> bool:
    return _turns_to_flag(state.field, player) <= _NEAR


def _turns_to_flag(field: Field, player: int) -> int:
    """If nobody defended."""
    if winning_squares(field, player):
        return 1
    return min((way.turns for way in break_ins(field, player)), default=_FAR + 1)


def _break_in(state: GridState) -> Move | None:
    """For the proven winner, a move that brings the other flag nearer and keeps the proof."""
    player = state.player
    if state.in_debt or proven_winner(state) != player:
        return None
    ways = [way for way in break_ins(state.field, player) if way.turns <= _FAR]
    for move in advances(state, ways)[: _MOST_TRIES // 2]:
        after = state.play_unchecked(*move)
        if _turns_to_flag(after.field, player) < ways[0].turns and proven_winner(after) == player:
            return move
    return None


def _choose(state: GridState) -> Move:
    """The natural move, unless it would let a proven win slip."""
    field, player = state.field, state.player
    own, enemy = prospects(field, player), prospects(field, 1 - player)
    refuge = Refuge(field, player, own, enemy)
    move = _first_safe(state, _natural_moves(state, own, enemy, refuge))
    if proven_winner(state) == player and proven_winner(state.play_unchecked(*move)) != player:
        return refuge.next_move(state)
    return move


def _first_safe(state: GridState, moves: Iterator[Move]) -> Move:
    """The first move that keeps the flag for another turn, or else the first that does not destroy it."""
    flag, tried = state.field.terrain.flags[state.player], []
    for move in islice((move for move in moves if move[1] & state.targets(move[0])), _MOST_TRIES):
        after = state.play_unchecked(*move).field
        if after.pieces & flag:
            if not winning_squares(after, 1 - state.player):
                return move
            tried.append(move)
    return tried[0] if tried else ("sacrifice", flag)


def _natural_moves(state: GridState, own: Prospects, enemy: Prospects, refuge: Refuge) -> Iterator[Move]:
    """The best first, legal or not."""
    field, player = state.field, state.player
    layout, beams = field.layout, field.beams[1 - player]
    pieces, land = layout.owned[player] & ~beams, own.land & ~field.mined(player) & ~beams
    filling = Filling(field, pieces, land, field.clear & ~beams)
    idle = layout.owned[player] & ~field.terrain.flags[player] & ~layout.plants & ~filling.useful
    yield from _defences(state)
    yield from _attacks(field, player)
    burning = field.terrain.beside(legal_squares(field, 1 - player, "ignite"))
    yield from (("sacrifice", square) for square in islice(each(idle & burning), 2))
    contested = Filling(field, pieces, land & enemy.land, field.clear & ~beams).next_move()
    if contested and contested[0] != "sacrifice":
        yield contested
    move = filling.next_move()
    if move and not (idle and (move[0] == "sacrifice" or not field.can_afford(player, move[0]))):
        yield move
        if not field.disabled & pieces and (move := refuge.filling().next_move()):
            yield move
    yield from _sacrifices(field, player, idle, refuge.exposed)
    yield from (("plant", square) for square in each(state.targets("plant")))
    yield from (("ignite", square) for square in each(state.targets("ignite")))


def _defences(state: GridState) -> Iterator[Move]:
    """Against a threat to the flag: destroying what casts the ray, or building in its way."""
    if not (threats := state.threats()):
        return
    field, beside = state.field, state.field.terrain.beside
    lanes = (threats | field.all_rays(threats)) & field.influence[1 - state.player] & ~field.pieces
    sources = beside(lanes) & field.layout.owned[1 - state.player]
    yield from ((kind, square) for kind in ("ignite", "bomb") for square in each(beside(sources)))
    yield from ((kind, square) for kind in ("bomb", "plant", "north", *SCRAMBLERS) for square in each(lanes))


def _attacks(field: Field, player: int) -> list[Move]:
    """The fires and bombs that cost the enemy more than they cost `player`. A plant counts as three."""
    beside, layout = field.terrain.beside, field.layout
    own, enemy = layout.owned[player], layout.owned[1 - player]

    def worth(pieces: int) -> int:
        return pieces.bit_count() + 2 * (pieces & layout.plants).bit_count()

    gains: dict[Move, int] = {}
    for square in each(legal_squares(field, player, "ignite") & beside(enemy)):
        gains["ignite", square] = worth(beside(square) & enemy) + 1 - worth(beside(square) & own)
    victims = enemy & ~layout.bombs
    for square in each(legal_squares(field, player, "bomb") & beside(victims) & ~field.beams[player]):
        gains["bomb", square] = worth(beside(square) & victims) + 1
    return sorted((move for move in gains if gains[move] > 0), key=lambda move: -gains[move])[:4]


def _sacrifices(field: Field, player: int, idle: int, exposed: int) -> Iterator[Move]:
    """Idle pieces first, and among those the costly ones. Plants go last, so that no debt arises."""
    layout = field.layout
    pieces = layout.owned[player] & ~field.terrain.flags[player]
    north, east, south, west = layout.pointing
    scramblers = pieces & ~(north | east | south | west | layout.bombs | layout.plants)
    costly = layout.bombs | north & south | east & west
    for group in (scramblers & idle, scramblers, idle & exposed, idle & costly, idle, ~layout.plants, pieces):
        yield from (("sacrifice", square) for square in each(group & pieces))
        pieces &= ~group
