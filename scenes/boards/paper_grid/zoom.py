"""Zooming and panning a large map. Zoomed out, the map is on the backdrop like any other."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from time import perf_counter

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.core.i18n import lazy
from game.paper_grid.terrain import Terrain, each
from scenes.boards.paper_grid.picture import Canvas, Furnish, Picture, draw_scaled, enlarge
from scenes.boards.paper_grid.rulers import Landmark, Rulers, magnifier
from scenes.graphics import colours
from scenes.graphics.camera import Camera, View
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.ui.legend import Legend

LEGEND: Legend = {
    "mouse": (("Wheel", lazy("on the map: zoom")),),
    "keys": (("[ ]", lazy("zoom")),),
    "pad": (("LT RT", lazy("zoom")),),
}

_LARGE = 16
"""A map zooms if it has this many squares along a side."""
_CLOSEST = 56
_BORDER = 12
"""The paper round the enlarged map. Both are in layout units."""
_PAINTING_SECONDS = 0.004
"""No further step of painting is begun in a frame that has spent this long on it."""
_SQUARES_A_PUSH = 2


def is_large(terrain: Terrain) -> bool:
    return max(terrain.width, terrain.height) >= _LARGE


def _cells(small: int, scale: float) -> list[int]:
    """The size of a square at each step of the zoom."""
    large = round(max(_CLOSEST * scale, small * 1.5))
    return [small, round(sqrt(small * large)), large] if large > 2 * small else [small, large]


class Zoom:
    """Made anew for each layout. Unless it `zooms`, it only ever shows the whole map."""

    def __init__(
        self, theme: Theme, whole: Picture, area: Rect, view: View, furnish: Furnish, zooms: bool
    ) -> None:
        self._theme = theme
        self._whole = self.picture = whole
        """The one that is kept up to date. It is the whole map's until a larger one has been painted."""
        self._view = view
        self._furnish = furnish
        small, scale = whole.geometry.cell, whole.geometry.scale
        self._border = round(_BORDER * scale)
        self._zooms = zooms
        self._cells = _cells(small, scale)
        self._rulers = Rulers(theme, whole.geometry.terrain, area, scale)
        self._camera = Camera(self._rulers.window, self._home, eases=not theme.reduced_motion)
        self._painting: Iterator[object] = iter(())
        self._grip: Point | None = None
        self.geometry = whole.geometry
        """Where the squares lie on the screen, once the view has come to rest."""
        if view.step:
            self._restore(*view.centre)

    @property
    def zoomed(self) -> bool:
        return self._view.step > 0

    @property
    def settled(self) -> bool:
        """Whether the map is at rest, and painted at the size that it is shown at."""
        return not (self._camera.moving or (self.zoomed and self.picture is self._whole))

    @property
    def _home(self) -> Rect:
        return self._whole.geometry.bounds.inflate(2 * self._border, 2 * self._border)

    @property
    def _button(self) -> Rect:
        """In the corner where the coordinates meet."""
        if self.zoomed:
            return self._rulers.button
        size, (x, y) = round(22 * self.geometry.scale), self.geometry.bounds.bottomleft
        return Rect(x - size, y, size, size)

    def _restore(self, across: float, down: float) -> None:
        step, self._view.step, camera = self._view.step, 0, self._camera
        self._set_step(step, camera.window.center)
        camera.centre_on(Vector2(camera.target.size).elementwise() * (across, down) + camera.target.topleft)
        camera.arrive()
        self._moved()

    def handle(self, action: Action, focus: int, may_grip: bool) -> bool:
        """Whether the action was for the view. Keys and pads zoom in on the square `focus`."""
        if not self._zooms:
            return False
        window, position = self._camera.window, action.position
        match action.kind:
            case ActionKind.SCROLL if action.device.kind == "mouse" and self._is_over_map(position):
                self._set_step(self._view.step - action.nudge[1], position)
            case ActionKind.ZOOM:
                about = window.center if self.hides(focus) else self.geometry.at(focus)
                self._set_step(self._view.step + action.direction if action.direction else 0, about)
                self.follow(0 if self.hides(focus) else focus)
            case ActionKind.CLICK if self._button.collidepoint(position):
                self._set_step(0 if self.zoomed else len(self._cells), self.geometry.at(focus))
                self.follow(focus)
            case ActionKind.CLICK if self.zoomed and (square := self._rulers.marked_at(position)):
                self.visit(square)
            case ActionKind.CLICK if self.zoomed and may_grip and window.collidepoint(position):
                self._grip = position
            case ActionKind.POINT if self._grip and action.dragging:
                self._drag(Vector2(position) - self._grip)
                self._grip = position
            case ActionKind.PAN:
                self._drag(action.nudge)
            case _:
                self._grip = None if action.kind is ActionKind.POINT else self._grip
                return False
        return True

    def push(self, nudge: tuple[int, int]) -> None:
        """Look further in a direction, for someone who has no cursor."""
        if self.zoomed:
            self._camera.pan(Vector2(nudge) * -_SQUARES_A_PUSH * self.geometry.cell)
            self._moved()

    def hides(self, squares: int) -> bool:
        window = self._camera.window
        return self.zoomed and not all(window.collidepoint(self.geometry.at(one)) for one in each(squares))

    def visit(self, squares: int) -> None:
        """Bring squares to the middle, if any of them is out of sight."""
        if self.hides(squares):
            first, *others = map(self.geometry.rect, each(squares))
            self._camera.centre_on(first.unionall(others).center)
            self._moved()

    def follow(self, cursor: int) -> None:
        """Keep a square in view, and its neighbours."""
        if self.zoomed and cursor:
            self._camera.keep_in_view([self.geometry.rect(cursor)], 1.5 * self.geometry.cell)
            self._moved()

    def _is_over_map(self, position: Point) -> bool:
        return self._whole.geometry.area.collidepoint(position)

    def _drag(self, shift: Point) -> None:
        if self.zoomed:
            self._camera.pan(shift)
            self._camera.arrive()
            self._moved()

    def _set_step(self, step: int, about: Point) -> None:
        step, whole = max(0, min(step, len(self._cells) - 1)), self._whole.geometry
        if step == self._view.step:
            return
        self._view.step, self.picture, self._painting = step, self._whole, iter(())
        if step:
            cell, border, terrain = self._cells[step], self._border, whole.terrain
            bounds = Rect(border, border, cell * terrain.width, cell * terrain.height)
            size = bounds.inflate(2 * border, 2 * border).size
            self._painting = enlarge(self._theme, whole.placed(bounds, bounds.copy()), size, self._furnish)
            self._camera.zoom(size, about)
        else:
            self._camera.go_to(self._home)
        self._moved()

    def _moved(self) -> None:
        window, target, whole = self._camera.window, self._camera.target, self._whole.geometry
        self._view.centre = self._camera.centre
        bounds = target.inflate(-2 * self._border, -2 * self._border)
        if not self.zoomed:
            self.geometry = whole
        elif bounds != self.geometry.bounds:
            self.geometry = whole.placed(bounds, window)
        if self.picture is not self._whole:
            self.picture.geometry.area = window.move(-target.left, -target.top)

    def update(self, seconds: float) -> None:
        self._camera.update(seconds)
        end = perf_counter() + _PAINTING_SECONDS
        for step in self._painting:
            if isinstance(step, Picture):
                self.picture = step
                self._moved()
            if perf_counter() > end:
                break

    def draw(self, surface: Surface, draw: Callable[[Surface], None], landmarks: Sequence[Landmark]) -> None:
        """`draw` adds what moves to `picture`, or to a copy of it."""
        camera, canvas = self._camera, self.picture.surface
        if not (self.zoomed or camera.moving):
            if self._zooms:
                surface.blit(magnifier(self._theme, self._button.width, closer=True), self._button)
            draw(surface)
            return
        window, bounds = camera.window, FRect(camera.now).inflate(-2 * self._border, -2 * self._border)
        sharp = isinstance(canvas, Canvas) and camera.now.size == canvas.size
        if not (camera.now if sharp else bounds).contains(window):
            surface.fill(self._theme[colours.PAPER], window)
        if sharp and isinstance(canvas, Canvas):
            canvas.show(surface, Rect(camera.now), window, draw)
        else:
            draw_scaled(surface, window, self.picture, bounds)
        self._rulers.draw(surface, bounds, landmarks)
