"""The view of a map that zooms and pans. Zoomed out, the map is on the backdrop like any other."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from time import perf_counter

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.paper_grid.terrain import Terrain, each
from scenes.boards.paper_grid.view.picture import Canvas, Furnish, Picture, enlarge, in_view
from scenes.boards.paper_grid.view.rulers import Landmark, Rulers
from scenes.graphics import colours
from scenes.graphics.camera import Camera, StandIn, View
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.marks import magnifier
from scenes.graphics.theme import Theme

_LARGE = 16
"""A map zooms if it has this many squares along a side."""
_CLOSEST, _BORDER = 56, 12
"""A square at the last step, and the paper round the enlarged map, in layout units."""
_PAINTING_SECONDS = 0.005
"""No further step of painting is begun in a frame that has spent this long on it."""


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
        self.geometry = geometry = whole.geometry
        """Where the squares lie on the screen, once the view has come to rest."""
        self.area = area
        self._view = view
        self._furnish = furnish
        self._cells = _cells(geometry.cell, geometry.scale) if zooms else [geometry.cell]
        self.step, self.closest = 0, len(self._cells) - 1
        self._border = round(_BORDER * geometry.scale)
        self.rulers = Rulers(theme, geometry.terrain, area, geometry.scale)
        self._camera = Camera(self.rulers.window, self._bordered(geometry.bounds), not theme.reduced_motion)
        self._painting: Iterator[object] = iter(())
        self._last_seen: StandIn | None = None
        """What was in view at the step before, which is sharper than the whole map."""
        self._home: Rect | None = None
        """Where the picture lay before a `glance`, unless it has been panned or zoomed since."""
        if view.step:
            self._restore(view.step, view.centre)

    @property
    def settled(self) -> bool:
        """Whether the map is at rest, and painted at the size that it is shown at."""
        return not self._camera.moving and self.picture.geometry.cell == self.geometry.cell

    @property
    def button(self) -> Rect:
        """The magnifying glass, in the corner where the coordinates meet."""
        if self.step:
            return self.rulers.button
        size, (x, y) = round(22 * self.geometry.scale), self.geometry.bounds.bottomleft
        return Rect(x - size, y, size, size)

    def set_step(self, step: int, about: Point) -> None:
        """What is at `about` stays there, as far as the map's edges and the rulers allow."""
        step, old, terrain = max(0, min(step, self.closest)), self.geometry, self.geometry.terrain
        if step == self.step:
            return
        if self.picture is not self._whole:
            self._last_seen = in_view(self.picture)
        self.step, self.picture, self._painting, self._home = step, self._whole, iter(()), None
        if step:
            cell = self._cells[step]
            corner = (Vector2(old.bounds.topleft) - about) * cell / old.cell + about
            bounds = Rect(round(corner), (cell * terrain.width, cell * terrain.height))
            self._camera.place(self._bordered(bounds))
            bounds.topleft = self._border, self._border
            on_canvas = old.placed(bounds, self._bordered(bounds))
            self._painting = enlarge(self._theme, on_canvas, self._furnish)
        else:
            self._camera.go_to(self._bordered(self._whole.geometry.bounds))
        self._moved()
        self.follow(old.square_at(Rect(about, (1, 1)).clamp(old.bounds.clip(old.area)).topleft))

    def pan(self, shift: Point) -> None:
        self._home = None
        if self.step:
            self._camera.pan(shift)
            self._moved()

    def drag(self, shift: Point) -> None:
        self.pan(shift)
        self._camera.arrive()

    def hides(self, squares: int) -> bool:
        window = self.rulers.window
        return self.step > 0 and not all(window.collidepoint(self.geometry.at(one)) for one in each(squares))

    def visit(self, squares: int) -> None:
        """Bring squares to the middle, if any of them is out of sight."""
        if self.hides(squares):
            first, *others = map(self.geometry.rect, each(squares))
            self.pan(Vector2(self.rulers.window.center) - first.unionall(others).center)

    def glance(self, squares: int) -> None:
        """Visit squares, and remember the way back."""
        home = self._home or self._camera.target
        self.visit(squares)
        self._home = home

    def come_back(self) -> None:
        if self._home:
            self.pan(Vector2(self._home.topleft) - self._camera.target.topleft)

    def stay(self) -> None:
        self._home = None

    def follow(self, cursor: int) -> None:
        """Keep a square in view, and its neighbours."""
        if self.step and cursor:
            self._camera.keep_in_view([self.geometry.rect(cursor)], 1.5 * self.geometry.cell)
            self._moved()

    def _bordered(self, bounds: Rect) -> Rect:
        return bounds.inflate(2 * self._border, 2 * self._border)

    def _restore(self, step: int, centre: tuple[float, float]) -> None:
        self.set_step(step, self.area.center)
        self.drag((Vector2(self._camera.centre) - centre).elementwise() * Vector2(self._camera.target.size))

    def _moved(self) -> None:
        window, target, whole = self.rulers.window, self._camera.target, self._whole.geometry
        self._view.step, self._view.centre = self.step, self._camera.centre
        bounds = target.inflate(-2 * self._border, -2 * self._border)
        if not self.step:
            self.geometry = whole
        elif bounds != self.geometry.bounds:
            self.geometry = whole.placed(bounds, window)
        if self.picture is not self._whole:
            self.picture.geometry.area = window.move(-target.left, -target.top)

    def update(self, seconds: float) -> None:
        self._camera.update(seconds)
        end = perf_counter() + _PAINTING_SECONDS
        for step in self._painting:
            redraw.moving()
            if isinstance(step, Picture):
                self.picture = step
                self._moved()
            if step is self.picture or perf_counter() > end:
                break
        if self.settled:
            self._last_seen = None

    def draw(self, surface: Surface, draw: Callable[[Surface], None], landmarks: Sequence[Landmark]) -> None:
        """`draw` adds what moves to `picture`, or to a copy of it."""
        if self.step or self._camera.moving:
            bounds = FRect(self._camera.now).inflate(-2 * self._border, -2 * self._border)
            self._draw_window(surface, bounds, draw)
            self.rulers.draw(surface, bounds, landmarks)
            return
        if self.closest:
            surface.blit(magnifier(self._theme, self.button.width, closer=True), self.button)
        draw(surface)

    def _draw_window(self, surface: Surface, bounds: FRect, draw: Callable[[Surface], None]) -> None:
        window, canvas, place = self.rulers.window, self.picture.surface, self._camera.now
        if not bounds.contains(window):
            surface.fill(self._theme[colours.PAPER], window)
        if isinstance(canvas, Canvas) and place.size == canvas.size:
            canvas.show(surface, Rect(place), window, draw)
            return
        last_seen = None if isinstance(canvas, Canvas) else self._last_seen
        if not (last_seen and last_seen.covers(window, bounds)):
            StandIn(canvas, self.picture.geometry.bounds).draw(surface, window, bounds)
        if last_seen:
            last_seen.draw(surface, window, bounds)
