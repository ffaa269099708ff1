"""The painted field at each step of the zoom, and the part of it that is in the window."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from pygame import FRect, Rect, Surface, Vector2

from game.animal_soccer.field import Field
from scenes.boards.animal_soccer.art.background import background_steps
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics.camera import StandIn
from scenes.graphics.theme import Theme, theme_cache

_PAINTING_SECONDS = 0.003
"""No further piece of a picture is begun in a frame that has spent this long on one."""


class _Pictures:
    """Each is painted once: bit by bit in the first frames, or at once if it is wanted sooner."""

    def __init__(self, theme: Theme, geometry: Geometry, cells: Sequence[int]) -> None:
        self._theme, self._geometry, self._cells = theme, geometry, cells
        self._images: dict[int, Surface] = {}
        self._steps: dict[int, Iterator[object]] = {}

    def paint_ahead(self, seconds: float) -> bool:
        """Whether any was left to paint. All get their memory in the first call, as that cannot be spread."""
        end = perf_counter() + seconds
        for cell in self._cells:
            self._begin(cell)
        for cell, steps in self._steps.items() if seconds else ():
            if not any(perf_counter() > end for _ in steps):
                del self._steps[cell]
            return True
        return False

    def __getitem__(self, cell: int) -> Surface:
        self._begin(cell)
        for _ in self._steps.pop(cell, ()):
            pass
        return self._images[cell]

    def _begin(self, cell: int) -> None:
        if cell not in self._images:
            reach = self._geometry.reach_at(cell)
            self._images[cell] = image = Surface(reach.union(self._geometry.bounds).size)
            reach.center = image.get_rect().center
            self._steps[cell] = background_steps(self._theme, image, self._geometry.moved(reach))


@theme_cache(1)
def _pictures(theme: Theme, field: Field, window: tuple[int, ...], scale: float, *cells: int) -> _Pictures:
    """A replay makes a new board at each jump, and they all share these."""
    return _Pictures(theme, Geometry(field, Rect(window), scale, window=True), cells)


class Pitch:
    def __init__(self, theme: Theme, backdrop: Surface, geometry: Geometry, cells: Sequence[int]) -> None:
        self._geometry = geometry
        self._pictures = _pictures(theme, geometry.field, tuple(geometry.bounds), geometry.scale, *cells)
        self._cells = cells
        self._backdrop = backdrop
        self._last_drawn = self._on_backdrop = FRect()

    def paint_ahead(self, quiet: bool) -> bool:
        """Only a `quiet` frame has time for it. Whether this one was used."""
        return self._pictures.paint_ahead(_PAINTING_SECONDS if quiet else 0)

    @property
    def covered(self) -> Rect:
        """A stretched picture may end a pixel or two short of the window."""
        return self._geometry.bounds.inflate(-8, -8) if self._geometry.reach != self._on_backdrop else Rect()

    def draw(self, surface: Surface) -> None:
        """A view that has come to rest goes into the backdrop, and costs nothing more."""
        reach, window = self._geometry.reach, self._geometry.bounds
        if reach != self._on_backdrop:
            self._draw_view(surface)
            if reach == self._last_drawn:
                self._backdrop.blit(surface, window, window)
                self._on_backdrop = reach
        self._last_drawn = reach

    def _draw_view(self, surface: Surface) -> None:
        """Between two steps, the smaller one's picture is stretched."""
        geometry, window = self._geometry, self._geometry.bounds
        cell = max((cell for cell in self._cells if cell <= geometry.spacing), default=min(self._cells))
        picture = self._pictures[cell]
        place = FRect((0, 0), Vector2(picture.size) * geometry.spacing / cell)
        place.topleft = geometry.origin - Vector2(picture.get_rect().center) * geometry.spacing / cell
        if not place.contains(window):
            surface.fill(picture.get_at((0, 0)), window)
        if cell == geometry.spacing:
            surface.blit(picture, window, window.move(-place.left, -place.top))
        else:
            StandIn(picture, picture.get_rect()).draw(surface, window, place)
