"""What must be easy to find on a large map: the flags, any threat, and each side's last move."""

from collections.abc import Sequence

from game.paper_grid.rules import GridState
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import drawings
from scenes.boards.paper_grid.view.rulers import ICON, Landmark
from scenes.graphics import colours
from scenes.graphics.sprites.marks import mark
from scenes.graphics.theme import Theme

_MOVES_BACK = 12
"""How far back a side's last move is looked for."""


def landmarks(theme: Theme, states: Sequence[GridState], scale: float) -> list[Landmark]:
    state, size = states[-1], round(ICON * scale)
    found = [
        Landmark(flag, drawings.piece(theme, "flag", player, size), colours.PLAYERS[player])
        for player, flag in enumerate(state.field.terrain.flags)
        if flag & state.field.pieces
    ]
    if threats := state.threats():
        sign = mark(theme, "danger", round(size * 0.27), colours.WARNING)
        found.append(Landmark(next(each(threats)), sign, colours.WARNING))
    moves = {one.last_move.player: one.last_move for one in states[-_MOVES_BACK:] if one.last_move}
    return found + [
        Landmark(move.square, drawings.piece(theme, move.kind, player, size), colours.PLAYERS[player])
        for player, move in moves.items()
    ]
