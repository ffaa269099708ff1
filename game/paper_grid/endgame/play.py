"""Quick moves for playing a sealed position out."""

from ..cpu.candidates import candidates, debt_payments
from ..pieces import Move
from ..rules import GridState
from ..terrain import each
from .count import count
from .proof import Refuge
from .prospects import prospects


def next_move(state: GridState) -> str:
    return state.write(*state.winning_move() or _move(state))


def _move(state: GridState) -> Move:
    field, player = state.field, state.player
    if count(state).winner == player:
        return _proven_move(
            state, Refuge(field, player, prospects(field, player), prospects(field, 1 - player))
        )
    return (candidates(state, 1) or debt_payments(state))[0]


def _proven_move(state: GridState, refuge: Refuge) -> Move:
    field, player = state.field, state.player
    pieces = field.layout.owned[player] & ~field.terrain.flags[player]
    plants, filling = field.layout.plants, refuge.filling()
    if not (squares := refuge.exposed or pieces & ~refuge.kept):
        build = filling.next_build()
        if build and build[1] & state.targets(build[0]):
            return build
        squares = pieces & ~filling.useful & ~plants or pieces
    return "sacrifice", next(each(squares & ~plants or squares))
