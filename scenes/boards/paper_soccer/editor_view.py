"""A pitch in the editor."""

import pygame
from pygame import Rect, Surface, Vector2

from game.core.editor_tools import Tool
from game.paper_soccer import editor_tools
from game.paper_soccer.level import SoccerLevel
from game.paper_soccer.pitch import Pitch
from scenes.boards.editor_view import Axes, EditorView
from scenes.boards.paper_soccer.background import net_of, paint_background
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.sprites.stationery import draw_eraser
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme

_SKETCHES = {
    editor_tools.LINE: ((0.1, 0.8), (0.45, 0.3), (0.9, 0.3)),
    editor_tools.HOLE: ((0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5), (0.5, 0.1)),
    editor_tools.GOAL: ((0.12, 0.75), (0.12, 0.3), (0.88, 0.3), (0.88, 0.75)),
}


class PitchView(EditorView[SoccerLevel]):
    def paint(
        self, theme: Theme, surface: Surface, sheet: Rect, area: Rect, scale: float, level: SoccerLevel
    ) -> Axes:
        geometry = Geometry(Pitch(level.shape()), area, scale)
        paint_background(theme, surface, sheet, geometry)
        for attacker in (0, 1):
            net_of(theme, geometry, attacker).draw(surface)
        origin = geometry.origin
        Ball(theme).draw(surface, origin, geometry.ball_radius, 0)
        return Axes(origin, geometry.place((1, 0)) - origin, geometry.place((0, 1)) - origin)

    def icon(self, theme: Theme, tool: Tool, size: int) -> Surface:
        image = clear((size, size))
        if tool == editor_tools.RUBBER:
            draw_eraser(theme, image, (size * 0.26, size * 0.64), size * 0.8)
            return image
        points = [Vector2(point) * size for point in _SKETCHES[tool]]
        if tool != editor_tools.LINE:
            tint = colours.BLUE if tool == editor_tools.HOLE else colours.RED
            pygame.draw.polygon(image, theme.blend(tint, colours.HALO, 0.6), points)
        pencil.draw(theme, image, [points], pencil.Pen(width=size * 0.09))
        return image
