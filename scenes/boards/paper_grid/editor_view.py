"""A map in the editor."""

from pygame import Rect, Surface, Vector2

from game.core.editor_tools import Tool
from game.paper_grid.level import MapLevel
from game.paper_grid.terrain import Terrain, each
from scenes.boards.editor_view import Axes, EditorView
from scenes.boards.paper_grid.art import drawings, scenery
from scenes.boards.paper_grid.art.background import paint_background, paint_coordinates
from scenes.boards.paper_grid.art.sketch import variant_at
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme


class MapView(EditorView[MapLevel]):
    def paint(
        self, theme: Theme, surface: Surface, sheet: Rect, area: Rect, scale: float, level: MapLevel
    ) -> Axes:
        terrain, captions = Terrain(level.map), area.height > 300 * scale
        geometry = Geometry(terrain, area.inflate(-12 * scale, -12 * scale), scale, captions)
        cell = geometry.cell
        paint_background(theme, surface, sheet, geometry)
        if captions:
            paint_coordinates(theme, surface, geometry)
        for square in each(terrain.rubble | terrain.plugs):
            variant = variant_at(*terrain.position(square), drawings.VARIANTS)
            if square & terrain.plugs:
                image = scenery.plug(theme, bool(square & terrain.corner_plugs), cell, variant)
            else:
                image = scenery.scorch(theme, cell, variant)
            surface.blit(image, geometry.rect(square))
        for player, flag in enumerate(terrain.flags):
            if flag:
                surface.blit(drawings.piece(theme, "flag", player, cell), geometry.rect(flag))
        return Axes(geometry.at(terrain.square(0, 0)), Vector2(cell, 0), Vector2(0, -cell))

    def icon(self, theme: Theme, tool: Tool, size: int) -> Surface:
        match tool.key:
            case "plug":
                return scenery.plug(theme, False, size)
            case "rubble":
                return scenery.scorch(theme, size, 0)
            case "blue-flag" | "red-flag":
                return drawings.piece(theme, "flag", int(tool.key == "red-flag"), size)
        image = clear((size, size))
        box = image.get_rect().inflate(-size // 5, -size // 5)
        if tool.key == "empty":
            image.fill(theme[colours.CARD], box)
        else:
            image.blit((scenery.block if tool.key == "block" else scenery.waves)(theme, box.width, 3), box)
        pencil.draw(theme, image, pencil.box(box, 0), pencil.Pen(width=size * 0.06))
        return image
