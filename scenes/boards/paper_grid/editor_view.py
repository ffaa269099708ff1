"""A map in the editor."""

from pygame import Rect, Surface, Vector2

from game.core.editor_tools import Tool
from game.paper_grid.editor_tools import SIGN_OF
from game.paper_grid.level import MapLevel
from game.paper_grid.terrain import Terrain, each
from scenes.boards.editor_view import Axes, EditorView
from scenes.boards.paper_grid import art
from scenes.boards.paper_grid.background import paint_ground, paint_names
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme


class MapView(EditorView[MapLevel]):
    def paint(
        self, theme: Theme, surface: Surface, sheet: Rect, area: Rect, scale: float, level: MapLevel
    ) -> Axes:
        terrain, named = Terrain(level.map), area.height > 300 * scale
        geometry = Geometry(terrain, area.inflate(-12 * scale, -12 * scale), scale, round(20 * scale) * named)
        cell = geometry.cell
        paint_ground(theme, surface, sheet, geometry)
        if named:
            paint_names(theme, surface, geometry)
        for square in each(terrain.rubble):
            surface.blit(art.rubble(theme, cell, sum(terrain.position(square)) % 4), geometry.rect(square))
        for player, flag in enumerate(terrain.flags):
            if flag:
                surface.blit(art.piece(theme, "flag", player, cell), geometry.rect(flag))
        return Axes(geometry.at(terrain.square(0, 0)), Vector2(cell, 0), Vector2(0, -cell))

    def icon(self, theme: Theme, tool: Tool, size: int) -> Surface:
        match sign := SIGN_OF[tool]:
            case "#":
                return art.block(theme, size, 0)
            case "o":
                return art.plug(theme, size, False)
            case "x":
                return art.rubble(theme, size, 0)
            case "A" | "B":
                return art.piece(theme, "flag", "AB".index(sign), size)
        image = clear((size, size))
        box = image.get_rect().inflate(-size // 5, -size // 5)
        if sign == ".":
            image.fill(theme[colours.CARD], box)
        lines = (
            pencil.box(box, 0)
            if sign == "."
            else [(box.topleft, box.bottomright), (box.topright, box.bottomleft)]
        )
        pencil.draw(theme, image, lines, pencil.Pen(width=size * 0.07))
        return image
