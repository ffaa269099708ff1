"""The coach's marks: a whole turn for a watcher, and the enemy move that a hint prevents."""

from collections.abc import Sequence

from pygame import Vector2

from game.paper_grid.coach.proof import with_turn
from game.paper_grid.preview import Preview, preview
from game.paper_grid.rules import GridState
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import drawings, marks
from scenes.boards.paper_grid.art.labels import Room
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import prevention
from scenes.graphics.sprites.marks import badge
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme

_MOST_MOVES = 12
"""A debt can take hundreds of sacrifices. Only the last moves of such a turn are drawn."""


def turn_marks(
    theme: Theme, geometry: Geometry, state: GridState, moves: Sequence[str], colour: Colour, labelled: bool
) -> list[Sprite]:
    """What each move from `state` does, in brackets of that `colour`. Several moves are numbered."""
    sprites, corner = [], Vector2(-0.5, -0.5) * geometry.cell
    for number, move in enumerate(moves, 1):
        if number > len(moves) - _MOST_MOVES:
            shown = preview(state, *state.parse_move(move))
            sprites += marks.preview_marks(theme, geometry, state.field, shown, labelled and len(moves) == 1)
            sprites.append(marks.brackets(theme, geometry, shown.square, colour))
            if len(moves) > 1:
                image = badge(theme, str(number), round(20 * geometry.scale), colours.HIGHLIGHTER)
                sprites.append(placed(image, geometry.at(shown.square) + corner))
        state = state.play(move)
    return sprites


def prevented_marks(
    theme: Theme,
    geometry: Geometry,
    state: GridState,
    prevents: Sequence[str],
    hinted: int,
    tags: Sequence[Sprite],
) -> list[Sprite]:
    """The last of `prevents`. If it only prepares to destroy the flag, the blow is what gets the bar.

    The squares that are `hinted` keep the hint's own picture, and the caption keeps clear of `tags`.
    """
    if not prevents:
        return []
    for move in prevents[:-1]:
        state = state.play(move)
    reply, cell, sprites = preview(state, *state.parse_move(prevents[-1])), geometry.cell, []
    room = Room(geometry, state.field.pieces | hinted)
    ready = with_turn(state.play(prevents[-1]), reply.player)
    if reply.threatens and not reply.lost and (blow := ready.winning_move()):
        sprites += _ringed(theme, geometry, reply.square)
        if not reply.square & hinted:
            sprites.append(_ghost(theme, reply, cell, geometry.at(reply.square)))
        state, reply = ready, preview(ready, *blow)
    at = geometry.at(reply.square)
    if source := _source(state, reply.square):
        start = geometry.at(source).move_towards(at, cell * 0.5)
        sprites += prevention.dotted(theme, (start, at.move_towards(start, cell * 0.4)), cell * 0.07)
    for square in each(reply.lost & ~reply.square):
        sprites += _ringed(theme, geometry, square)
    if reply.square & hinted:  # a smaller one then stands at the square's corner
        at, cell = at + Vector2(0.5, -0.5) * cell, round(cell * 0.7)
    sprites += [_ghost(theme, reply, cell, at), placed(prevention.barred(theme, round(cell * 0.52)), at)]
    words = prevention.caption(theme, geometry.scale)
    return sprites + room.near(words, reply.square, [rect for _, rect in (*sprites, *tags)])


def _ghost(theme: Theme, move: Preview, cell: int, at: Vector2) -> Sprite:
    return placed(drawings.piece(theme, move.kind, move.player, round(cell * 0.8)), at)


def _ringed(theme: Theme, geometry: Geometry, square: int) -> list[Sprite]:
    spoke = Vector2(geometry.cell * 0.56, 0)
    ring = [geometry.at(square) + spoke.rotate(angle) for angle in range(0, 361, 30)]
    return prevention.dotted(theme, ring, geometry.cell * 0.05)


def _source(state: GridState, square: int) -> int:
    """A piece of the mover's whose ray enters `square`, or 0 if only a beam does."""
    field = state.field
    for direction, pointing in enumerate(field.layout.pointing):
        for piece in each(pointing & field.layout.owned[state.player] & ~field.disabled):
            if field.rays(piece, direction) & square:
                return piece
    return 0
