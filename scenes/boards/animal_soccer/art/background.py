"""The board: a sheet of plywood with a painted chequered field, white lines and goal posts."""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.animal_soccer.field import COLUMNS, NAMES, coordinates, square_at
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.materials import material
from scenes.graphics.surfaces import cast_shadow, clear, multiply, noise, placed, wood_grain
from scenes.graphics.theme import Theme

_BANDS = 12
"""The grain is painted in so many strips, each of which fits into a frame."""


def paint_background(theme: Theme, surface: Surface, geometry: Geometry) -> None:
    """The whole board, lying on the page."""
    board, rounded = geometry.bounds, round(geometry.cell * 0.3)
    if material(theme).wooden_board:
        _paint_edge(theme, surface, board, geometry.cell, rounded)
    top = clear(board.size)
    pygame.draw.rect(top, theme[colours.RIM], top.get_rect(), border_radius=rounded)
    for _ in _paint_field(theme, top, geometry.moved(geometry.reach.move(-board.left, -board.top))):
        pass
    surface.blit(top, board)
    for _ in _paint_lines(theme, surface, geometry):
        pass


def background_steps(theme: Theme, surface: Surface, geometry: Geometry) -> Iterator[object]:
    """Fill a surface with the board and its coordinates, in steps that each fit into a frame."""
    yield surface.fill(theme[colours.RIM])
    yield from _paint_field(theme, surface, geometry)
    yield from _paint_lines(theme, surface, geometry)
    _paint_coordinates(theme, surface, geometry)


def _paint_field(theme: Theme, surface: Surface, geometry: Geometry) -> Iterator[object]:
    field, wear, solid = geometry.field, Random(0), material(theme).wooden_board
    for square in sorted(field.squares | field.posts):
        x, y = coordinates(square)
        owner = next((1 - team for team in (0, 1) if square in field.goal_mouths[team]), None)
        paint: Colour = colours.DARK_TURF if (x + y) % 2 else colours.TURF
        if owner is not None:
            paint = theme.blend(colours.PLAYERS[owner], colours.HALO, 0.35 + 0.12 * ((x + y) % 2))
        yield surface.fill(theme.blend(paint, colours.RIM, wear.uniform(0, 0.08)), geometry.rect(square))
    wood = wood_grain((320, 30 * _BANDS)) if solid else None
    speckle = noise((128, 128), 246, seed=4) if solid else pencil.grain(theme)
    for band in range(_BANDS):
        top, bottom = (surface.height * edge // _BANDS for edge in (band, band + 1))
        strip = surface.subsurface(0, top, surface.width, bottom - top)
        if wood and strip.height:
            multiply(strip, pygame.transform.smoothscale(wood.subsurface(0, 30 * band, 320, 30), strip.size))
        multiply(strip, speckle, band * 37)
        yield strip


def _paint_edge(theme: Theme, surface: Surface, board: Rect, cell: int, rounded: int) -> None:
    thickness = max(2, round(cell * 0.22))
    cast_shadow(theme, surface, board.move(0, thickness).inflate(-4, -4), cell * 0.35, 130)
    for ply in range(thickness, 0, -1):
        edge = theme.blend(colours.RIM, colours.ENGRAVING, 0.7 if ply * 5 // (thickness + 1) % 2 else 0.35)
        pygame.draw.rect(surface, edge, board.move(0, ply), border_radius=rounded)


def _paint_coordinates(theme: Theme, surface: Surface, geometry: Geometry) -> None:
    """Row numbers and column letters, burnt into the margin."""
    pixels, rows = round(text.SMALLEST * geometry.scale), geometry.field.rows
    netted = {coordinates(square)[0] for square in (*geometry.field.goal_mouths[0], *geometry.field.posts)}
    for y in rows:
        number = text.line(theme, str(y + 1), pixels, colours.ENGRAVING)
        surface.blit(*placed(number, geometry.place(-0.93, y)))
    for x in set(range(COLUMNS)) - netted:
        letter = text.line(theme, NAMES[square_at(x, 0)][0], pixels, colours.ENGRAVING)
        surface.blit(*placed(letter, geometry.place(x, rows[0] - 1.05)))


def _paint_lines(theme: Theme, surface: Surface, geometry: Geometry) -> Iterator[object]:
    rows, place = geometry.field.rows, geometry.place
    pen = pencil.Pen(colours.WHITE, max(1.4, geometry.cell * 0.11))
    west, east, south, north = -0.5, COLUMNS - 0.5, rows[0] - 0.5, rows[-1] + 0.5
    lines = [(place(west, y), place(east, y)) for y in (south, (south + north) / 2, north)]
    lines += [(place(x, south), place(x, north)) for x in (west, east)]
    for seed, line in enumerate([*lines, pencil.ring(geometry.origin, geometry.cell * 2.5, sides=40)]):
        yield from pencil.stroke_in_steps(theme, surface, line, pen, seed)
    for team, mouth in enumerate(geometry.field.goal_mouths):
        colour = theme.blend(colours.PLAYERS[1 - team], colours.SHADOW, 0.2)
        posts = geometry.at(mouth[0] - 1), geometry.at(mouth[-1] + 1)
        sides = [(post, post + geometry.forwards(team) * 1.35) for post in posts]
        pencil.draw(theme, surface, sides, pen._replace(colour=colour))
    for post in geometry.field.posts:
        paint_post(theme, surface, geometry.at(post), geometry.cell)
        yield surface


def paint_post(theme: Theme, surface: Surface, foot: Vector2, cell: int) -> None:
    """A white dowel that stands up from the board."""
    radius, rise = cell * 0.27, Vector2(0, -cell * 0.55)
    foot = foot - rise * 0.3
    shadow = theme.blend(colours.DARK_TURF, colours.SHADOW, 0.55)
    pygame.draw.aacircle(surface, shadow, foot + Vector2(radius * 0.45), radius * 1.1)
    for grown, paint in ((1, colours.BLACK), (0, (214, 214, 222))):
        for part in range(9):
            pygame.draw.aacircle(surface, paint, foot + rise * part / 8, radius + grown)
    pygame.draw.aacircle(surface, colours.WHITE, foot + rise, radius)
