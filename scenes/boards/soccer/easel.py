"""A pitch in the editor."""

import pygame
from pygame import Rect, Surface, Vector2

from game.editing.workshop import Tool
from game.paper_soccer import workshop
from game.paper_soccer.level import SoccerLevel
from game.paper_soccer.pitch import Pitch
from scenes.boards.easel import Axes, Easel
from scenes.boards.soccer.geometry import Geometry
from scenes.boards.soccer.ground import net_of, paint_ground
from scenes.sprites import pencil
from scenes.sprites.ball import Ball
from scenes.sprites.canvas import clear
from scenes.sprites.stationery import draw_eraser
from scenes.ui import colours

_SKETCHES = {
    workshop.LINE: ((0.1, 0.8), (0.45, 0.3), (0.9, 0.3)),
    workshop.HOLE: ((0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5), (0.5, 0.1)),
    workshop.GOAL: ((0.12, 0.75), (0.12, 0.3), (0.88, 0.3), (0.88, 0.75)),
}


class PitchEasel(Easel):
    def paint(self, surface: Surface, sheet: Rect, area: Rect, scale: float, level: SoccerLevel) -> Axes:
        geometry = Geometry(Pitch(level.shape()), area, scale)
        paint_ground(surface, sheet, geometry)
        for attacker in (0, 1):
            net_of(geometry, attacker).draw(surface)
        Ball().draw(surface, geometry.origin, geometry.ball_radius, 0)
        origin = geometry.origin
        return Axes(origin, geometry.place((1, 0)) - origin, geometry.place((0, 1)) - origin)

    def icon(self, tool: Tool, size: int) -> Surface:
        image = clear((size, size))
        if tool == workshop.RUBBER:
            draw_eraser(image, (size * 0.26, size * 0.64), size * 0.8)
            return image
        points = [Vector2(point) * size for point in _SKETCHES[tool]]
        if tool != workshop.LINE:
            tint = colours.BLUE if tool == workshop.HOLE else colours.RED
            pygame.draw.polygon(image, colours.blend(tint, colours.HALO, 0.6), points)
        pencil.draw(image, [points], pencil.Pen(width=size * 0.09))
        return image
