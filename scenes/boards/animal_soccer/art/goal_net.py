"""A goal's net, on a field that the camera moves."""

import pygame
from pygame import Surface, Vector2

from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.net import Net, Posts
from scenes.graphics.theme import Theme


class GoalNet(Net):
    """That which `attacker` aims at. It is strung about the field's middle, anew at each step of the zoom."""

    def __init__(self, theme: Theme, geometry: Geometry, attacker: int) -> None:
        self._geometry, self._attacker, self._cell = geometry, attacker, geometry.cell
        self._colour = theme.blend(colours.PLAYERS[1 - attacker], colours.SHADOW, 0.2)
        posts, depth, pen = self._rigging()
        super().__init__(theme, posts, depth, self._colour, pen, geometry.scale)

    def strike(self, at: Vector2) -> None:
        super().strike((at - self._geometry.origin) * self._cell / self._geometry.spacing)

    def draw(self, surface: Surface) -> None:
        geometry = self._geometry
        middle = geometry.origin + (self._posts[0] + self._posts[1]) / 2 * geometry.spacing / self._cell
        reach = len(geometry.field.goal_mouths[self._attacker]) + 6
        if not surface.get_clip().inflate(Vector2(reach * geometry.cell)).collidepoint(middle):
            return
        if geometry.spacing == geometry.cell != self._cell:
            self._struck, self._cell = self._struck * geometry.cell / self._cell, geometry.cell
            self.string(*self._rigging())
        zoom = geometry.spacing / self._cell
        for image, rect in self._sprites():
            place = geometry.origin + Vector2(rect.topleft) * zoom
            surface.blit(image if zoom == 1 else pygame.transform.scale_by(image, zoom), place)

    def _rigging(self) -> tuple[Posts, Vector2, pencil.Pen]:
        geometry = self._geometry
        mouth, forwards = geometry.field.goal_mouths[self._attacker], geometry.forwards(self._attacker)
        west, east = (geometry.at(post) - geometry.origin for post in (mouth[0] - 1, mouth[-1] + 1))
        pen = pencil.Pen(self._colour, max(1.5, geometry.cell * 0.12))
        return (west + forwards / 2, east + forwards / 2), forwards * 0.85, pen
