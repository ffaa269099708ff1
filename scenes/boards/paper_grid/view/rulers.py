"""The frame round a map that is zoomed in: its coordinates, and markers for what is out of sight."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.paper_grid.terrain import Terrain
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.marks import chevron, magnifier
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme

WIDTH = 28
ICON = 26
_MARKER_LENGTH = 48


class Landmark(NamedTuple):
    """A square that gets a marker while it is out of sight."""

    square: int
    icon: Surface
    colour: Colour


class Rulers:
    def __init__(self, theme: Theme, terrain: Terrain, area: Rect, scale: float) -> None:
        self._theme = theme
        self._terrain = terrain
        self._area = area
        self._scale = scale
        self._width = width = round(WIDTH * scale)
        self.window = window = area.inflate(-2 * width, -2 * width)
        self.button = Rect(area.left, window.bottom, width, width)
        self._across = [window.move_to(top=top, height=width) for top in (area.top, window.bottom)]
        self._down = [window.move_to(left=left, width=width) for left in (area.left, window.right)]
        self._markers: list[tuple[int, Rect]] = []
        self._frame = [*(one.inflate(2 * width, 0) for one in self._across), *self._down]
        self._kept: tuple[object, list[Sprite]] = None, []
        """What the rulers last showed, and their pictures."""

    def marked_at(self, position: Point) -> int:
        """The square whose marker is under a pixel, or 0."""
        return next((square for square, rect in self._markers if rect.collidepoint(position)), 0)

    def draw(self, surface: Surface, bounds: FRect, landmarks: Sequence[Landmark]) -> None:
        """`bounds` is where the map's squares lie."""
        if (content := (tuple(bounds), landmarks)) == self._kept[0]:
            surface.blits(self._kept[1])
        else:
            self._paint(surface, bounds, landmarks)
            self._kept = content, [Sprite(surface.subsurface(rect).copy(), rect) for rect in self._frame]

    def _paint(self, surface: Surface, bounds: FRect, landmarks: Sequence[Landmark]) -> None:
        theme, terrain, line = self._theme, self._terrain, max(1, round(self._scale))
        wood = theme.blend(colours.CARD, colours.YELLOW_NOTE, 0.13 if theme.dark else 0.6)
        for ruler in self._frame:
            surface.fill(wood, ruler)
        columns = [terrain.names[terrain.square(x, 0)][0] for x in range(terrain.width)]
        rows = [str(y) for y in range(terrain.height, 0, -1)]
        for axis, (rulers, names) in enumerate(((self._across, columns), (self._down, rows))):
            for ruler in rulers:
                self._draw_scale(surface, ruler, axis, names, bounds)
        for rect in (self._area, self.window.inflate(2 * line, 2 * line)):
            pygame.draw.rect(surface, theme[colours.FAINT], rect, line)
        surface.blit(*placed(magnifier(theme, self._width, closer=False), self.button.center))
        self._markers = []
        for landmark in landmarks:
            x, y = terrain.position(landmark.square)
            at = Vector2(x + 0.5, -y - 0.5) * bounds.width / terrain.width + bounds.bottomleft
            if not self.window.collidepoint(at):
                self._draw_marker(surface, landmark, at)

    def _draw_scale(self, surface: Surface, ruler: Rect, axis: int, names: list[str], bounds: FRect) -> None:
        theme, cell, pixels = self._theme, bounds.size[axis] / len(names), round(text.SMALLEST * self._scale)
        for number, name in enumerate(names):
            edge = bounds.topleft[axis] + number * cell
            tick = ruler.move_to(top=edge, height=1) if axis else ruler.move_to(left=edge, width=1)
            centre = (ruler.centerx, edge + cell / 2) if axis else (edge + cell / 2, ruler.centery)
            surface.fill(theme[colours.FAINT], tick.clip(ruler))
            if pixels / 2 <= centre[axis] - ruler.topleft[axis] <= ruler.size[axis] - pixels / 2:
                surface.blit(*placed(text.line(theme, name, pixels), centre))

    def _draw_marker(self, surface: Surface, landmark: Landmark, at: Vector2) -> None:
        theme, scale, rect = self._theme, self._scale, self._marker_place(at)
        self._markers.append((landmark.square, rect))
        for colour, line in ((colours.CARD, 0), (landmark.colour, round(2 * scale))):
            pygame.draw.rect(surface, theme[colour], rect, line, round(7 * scale))
        along = Vector2(rect.width > rect.height, rect.height > rect.width) * scale
        angle = round((at - rect.clamp(self.window).center).as_polar()[1] / 45) * 45
        arrow = chevron(theme, round(20 * scale), angle, landmark.colour)
        surface.blits(
            [placed(landmark.icon, rect.center - 8 * along), placed(arrow, rect.center + 12 * along)]
        )

    def _marker_place(self, at: Vector2) -> Rect:
        """On the ruler towards a point, as nearly in line with it as the other markers allow."""
        window, length = self.window, round(_MARKER_LENGTH * self._scale)
        away = at - window.center
        if abs(away.x) - window.width / 2 > abs(away.y) - window.height / 2:
            ruler, size, along = self._down[away.x > 0], (self._width, length), Vector2(0, 1)
        else:
            ruler, size, along = self._across[away.y > 0], (length, self._width), Vector2(1, 0)
        best, taken = Rect((0, 0), size).move_to(center=at).clamp(ruler), [rect for _, rect in self._markers]
        shifts = sorted(range(-2 * len(taken), 2 * len(taken) + 1), key=abs)
        places = (best.move(along * shift * length).clamp(ruler) for shift in shifts)
        return next((place for place in places if place.collidelist(taken) < 0), best)
