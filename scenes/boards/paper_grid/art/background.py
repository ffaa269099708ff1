"""The map before the first move: its outline, blocks and sea, and the names of its rows and columns."""

from collections.abc import Iterator
from itertools import groupby

from pygame import Rect, Surface, Vector2

from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import scenery
from scenes.boards.paper_grid.art.sketch import variant_at
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme


def paint_background(theme: Theme, surface: Surface, sheet: Rect, geometry: Geometry) -> None:
    for _ in background_steps(theme, surface, sheet, geometry):
        pass


def background_steps(theme: Theme, surface: Surface, sheet: Rect, geometry: Geometry) -> Iterator[object]:
    """Paints a little at each step."""
    terrain, cell = geometry.terrain, geometry.cell
    paper.rule_squares(theme, surface, sheet, geometry.bounds.topleft, cell)
    yield None
    for flag in filter(None, terrain.flags):
        size = max(1.9 * cell, min(2.8 * cell, 64 * geometry.scale))
        image, place = placed(scenery.sunburst(theme, round(size)), geometry.at(flag))
        room = geometry.bounds.move(0, -cell).union(geometry.bounds.move(cell, 0))  # spares the coordinates
        seen = place.clip(room).clip(geometry.area)  # which is all that a zoomed view covers
        yield surface.blit(image, seen, seen.move(-place.left, -place.top))
    sea = sum(terrain.names) & ~terrain.on_map
    for draw, squares in ((scenery.waves, sea), (scenery.block, terrain.blocks)):
        for square in each(squares):
            variant = variant_at(*terrain.position(square), scenery.VARIANTS)
            yield surface.blit(draw(theme, cell, variant), geometry.rect(square))
    wall = theme.blend(colours.FAINT, colours.STONE, 0.3) if theme.dark else colours.GRAPHITE
    for squares, colour, weight in ((terrain.blocks, wall, 2.3), (terrain.on_map, colours.GRAPHITE, 3)):
        pen = pencil.Pen(colour, max(1.6, weight * max(cell / 42, geometry.scale)))
        for seed, run in enumerate(_outline(geometry, squares)):
            yield surface.blit(*pencil.stroke(theme, run, pen, seed))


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
    """The edge of a set of squares, in straight runs that go a little past their corners."""
    terrain, half = geometry.terrain, geometry.cell / 2
    for direction, outwards in enumerate(DIRECTIONS):
        along = Vector2(abs(outwards.y), -abs(outwards.x))
        edge = squares & ~terrain.step(squares, direction ^ 2)
        order = 1 if direction % 2 else -1
        lines = sorted(terrain.position(square)[::order] for square in each(edge))
        for _, run in groupby(enumerate(lines), lambda item: (item[1][0], item[1][1] - item[0])):
            spots = [geometry.at(terrain.square(*spot[::order])) for _, spot in run]
            yield spots[0] + (outwards - along * 1.06) * half, spots[-1] + (outwards + along * 1.12) * half
