"""The map before the first move: its outline, blocks and plugs, and the names of its rows and columns."""

from collections.abc import Iterator
from itertools import groupby

from pygame import BLEND_RGB_MULT, Rect, Surface, Vector2

from game.paper_grid.terrain import each
from scenes.boards.paper_grid import art
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme


def paint_background(theme: Theme, surface: Surface, sheet: Rect, geometry: Geometry) -> None:
    terrain, cell = geometry.terrain, geometry.cell
    paper.rule_squares(theme, surface, sheet, geometry.bounds.topleft, cell)
    for square in each(terrain.on_map):
        shadow = geometry.rect(square).move(4 * geometry.scale, 5 * geometry.scale)
        surface.fill((214, 208, 198), shadow, BLEND_RGB_MULT)
    for square in each(terrain.on_map):
        surface.fill(theme[colours.CARD], geometry.rect(square))
        paper.rule_squares(theme, surface, geometry.rect(square), geometry.bounds.topleft, cell, bold=True)
    for square in each(terrain.blocks):
        surface.blit(art.block(theme, cell, terrain.position(square)[1] % 2), geometry.rect(square))
    for square in each(terrain.plugs):
        surface.blit(art.plug(theme, cell, bool(square & terrain.corner_plugs)), geometry.rect(square))
    for squares, weight in ((terrain.blocks, 2), (terrain.on_map, 3)):
        pen = pencil.Pen(width=max(1.6, weight * max(cell / 42, geometry.scale)))
        pencil.draw(theme, surface, _outline(geometry, squares), pen)


def paint_coordinates(theme: Theme, surface: Surface, geometry: Geometry) -> None:
    terrain, bounds, pixels = geometry.terrain, geometry.bounds, round(text.SMALLEST * geometry.scale)
    for x in range(terrain.width):
        square = terrain.square(x, 0)
        name = text.line(theme, terrain.names[square][0], pixels, colours.FAINT)
        surface.blit(*placed(name, (geometry.at(square).x, bounds.bottom + pixels * 0.7)))
    for y in range(terrain.height):
        name = text.line(theme, str(y + 1), pixels, colours.FAINT)
        surface.blit(*placed(name, (bounds.left - pixels * 0.8, geometry.at(terrain.square(0, y)).y)))


def _outline(geometry: Geometry, squares: int) -> Iterator[tuple[Vector2, Vector2]]:
    """The edge of a set of squares, in straight runs."""
    terrain, half = geometry.terrain, geometry.cell / 2
    for direction, outwards in enumerate(DIRECTIONS):
        along = Vector2(abs(outwards.y), -abs(outwards.x))
        edge = squares & ~terrain.step(squares, direction ^ 2)
        order = 1 if direction % 2 else -1
        lines = sorted(terrain.position(square)[::order] for square in each(edge))
        for _, run in groupby(enumerate(lines), lambda item: (item[1][0], item[1][1] - item[0])):
            spots = [geometry.at(terrain.square(*spot[::order])) for _, spot in run]
            yield spots[0] + (outwards - along) * half, spots[-1] + (outwards + along) * half
