"""What must be easy to find on a large map: the flags, any threat, and each side's last move."""

from collections.abc import Sequence

from pygame import Surface

from game.paper_grid.rules import GridState
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import art
from scenes.boards.paper_grid.rulers import ICON, Landmark
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache

_MOVES_BACK = 12
"""How far back a side's last move is looked for."""


def landmarks(theme: Theme, states: Sequence[GridState], scale: float) -> list[Landmark]:
    state, size = states[-1], round(ICON * scale)
    found = [
        Landmark(flag, art.piece(theme, "flag", player, size), colours.PLAYERS[player])
        for player, flag in enumerate(state.field.terrain.flags)
        if flag & state.field.pieces
    ]
    if threats := state.threats():
        sign = mark(theme, "danger", round(size * 0.27), colours.WARNING)
        found.append(Landmark(next(each(threats)), sign, colours.WARNING))
    moves = {one.last_move.player: one.last_move for one in states[-_MOVES_BACK:] if one.last_move}
    return found + [
        Landmark(move.square, art.piece(theme, move.kind, player, size), colours.PLAYERS[player])
        for player, move in moves.items()
    ]


@theme_cache(2)
def beacon(theme: Theme, player: int, cell: int) -> Surface:
    """A ring to go round a flag whose square is small, as one circles a place on a map."""
    image = clear((3 * cell, 3 * cell))
    ring = [pencil.ring(image.get_rect().center, cell * 0.98)]
    pencil.draw(theme, image, ring, pencil.Pen(colours.HALO, cell * 0.3))
    pencil.draw(theme, image, ring, pencil.player_pen(player, cell * 0.18))
    return image
