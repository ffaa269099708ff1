"""The part of the editor that is drawn on: the cursor, the chosen tool, and an unfinished figure."""

from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.core.editor_tools import Coord, reflections
from game.editor.draft import Draft
from scenes.boards.editor_view import Axes
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind


class Canvas:
    """Its methods raise BadInput where the tool can do nothing."""

    axes: Axes

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._editor_tools = editor_tools = draft.editor_tools
        self.tool = editor_tools.tools[0]
        self.mirror = "turn" if editor_tools.mirrors else "off"
        self.bounds = east, north = editor_tools.bounds(draft.level)
        self.cursor: Coord = east[len(east) // 2], north[len(north) // 2]
        self.corners: list[Coord] = []
        self.pen_down = False
        """Whether moving the cursor uses the tool, as it does while the mouse's button is held."""
        self._by_mouse = False
        self._pressed_at = self.cursor
        self._stroke_drew = False
        self._marks: tuple[object, list[Sprite]] = (None, [])

    def fit(self, axes: Axes) -> None:
        """Take the axes of a newly painted level."""
        self.axes, bounds = axes, self._editor_tools.bounds(self._draft.level)
        if bounds != self.bounds:
            self.bounds, self.corners = bounds, []
            self.cursor = self._clamped(self.cursor)

    def cancel(self) -> bool:
        """Drop an unfinished figure and lift the pen, if there is either."""
        busy, self.corners, self.pen_down = bool(self.corners) or self.pen_down, [], False
        return busy

    def follow_mouse(self, action: Action) -> None:
        spot = self.axes.spot_at(action.position)
        near = max(abs(one - other) for one, other in zip(spot, self._clamped(spot), strict=True)) <= 1
        if self.pen_down and self._by_mouse and action.kind is ActionKind.POINT and not action.dragging:
            self._release(self._clamped(spot))
        elif near or action.dragging:
            self._move_to(self._clamped(spot))
        if near and action.kind is ActionKind.CLICK:
            self.use()
            self.pen_down, self._by_mouse, self._pressed_at = True, True, self.cursor

    def _release(self, spot: Coord) -> None:
        """A figure dragged out from its first corner gets a second; a line ends there."""
        self.pen_down, self.cursor = False, spot
        if self.corners and spot != self._pressed_at:
            fresh = len(self.corners) == 1
            self.use()
            if fresh and self.tool.shape == "line":
                self.use()

    def nudge(self, nudge: tuple[int, int]) -> bool:
        """Move the cursor one step in a screen direction. False if it is at the edge."""
        spot = self.axes.spot_at(self.axes.at(self.cursor) + Vector2(nudge) * self.axes.cell)
        if spot != self._clamped(spot):
            return False
        self._move_to(spot)
        return True

    def toggle_pen(self) -> None:
        """Put the pen down or lift it, for devices that cannot drag."""
        if not self.pen_down:
            self.use()
        self.pen_down, self._by_mouse = not self.pen_down and self.tool.shape == "spot", False

    def use(self) -> None:
        corners, cursor = self.corners, self.cursor
        if self.tool.shape == "spot":
            self._stroke_drew = self._apply([cursor])
        elif self.tool.shape == "piece":
            self._use_on_piece()
        elif not corners:
            corners.append(cursor)
        elif cursor in (corners[-1], corners[0]):
            end = corners[0] if self.tool.shape == "loop" else cursor
            figure, self.corners = [*corners, *self._editor_tools.route(corners[-1], end)], []
            if len(figure) > 1:
                self._apply(figure)
        else:
            corners += self._editor_tools.route(corners[-1], cursor)

    def _use_on_piece(self) -> None:
        if self.corners or not self._editor_tools.has_piece(self._draft.level, self.tool, self.cursor):
            self._apply([*self.corners, self.cursor])
            self.corners = []
        else:
            self.corners = [self.cursor]

    def _move_to(self, spot: Coord) -> None:
        start, self.cursor = self.cursor, spot
        if self.pen_down and self.tool.shape == "spot":
            steps = max(abs(spot[0] - start[0]), abs(spot[1] - start[1]))
            for step in range(1, steps + 1):  # a quick drag skips squares
                x, y = Vector2(start).lerp(spot, step / steps)
                self._stroke_drew |= self._apply([(round(x), round(y))], joined=self._stroke_drew)

    def _apply(self, spots: list[Coord], joined: bool = False) -> bool:
        level = self._editor_tools.apply(self._draft.level, self.tool, spots, self.mirror)
        return self._draft.change(level, joined)

    def _clamped(self, spot: Coord) -> Coord:
        east, north = self.bounds
        return max(east[0], min(east[-1], spot[0])), max(north[0], min(north[-1], spot[1]))

    def draw(self, theme: Theme, surface: Surface, scale: float, icon: Surface) -> None:
        axes, corners = self.axes, self.corners
        figure = [*corners, *self._editor_tools.route(corners[-1], self.cursor)] if corners else []
        if self._marks[0] != (key := (theme, figure, self.mirror, tuple(map(tuple, axes)))):
            self._marks = key, self._figure_sprites(theme, figure, scale)
        surface.blits(self._marks[1])
        on_squares = self.tool.shape in ("spot", "piece")
        radius = max(8 * scale, axes.cell * (0.5 if on_squares else 0.2))
        for number, (spot,) in enumerate(reflections([self.cursor], self.bounds, self.mirror)):
            weight = max(2, round((1.6 if number else 3.4) * scale))
            pygame.draw.aacircle(surface, theme[colours.HALO], axes.at(spot), radius + 2, weight + 3)
            colour = colours.FAINT if number else colours.BLUE
            pygame.draw.aacircle(surface, theme[colour], axes.at(spot), radius, weight)
        if self.tool.shape == "piece" and not corners:
            return
        if on_squares:
            corner = axes.at(self.cursor) + Vector2(radius, -radius) * 0.6
            surface.blit(icon, icon.get_rect(bottomleft=corner))
        else:
            draw_pencil(theme, surface, axes.at(self.cursor), colours.BLUE, 120 * scale)

    def _figure_sprites(self, theme: Theme, figure: list[Coord], scale: float) -> list[Sprite]:
        sprites = []
        for number, spots in enumerate(reflections(figure, self.bounds, self.mirror) if figure else ()):
            points = [self.axes.at(spot) for spot in spots]
            pen = pencil.Pen(colours.FAINT if number else colours.BLUE, (2.4 if number else 4) * scale)
            lines = *pairwise(points), pencil.ring(points[0], 6 * scale)
            sprites += [pencil.stroke(theme, line, pen) for line in lines]
        return sprites
