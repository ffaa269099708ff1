"""The painted field at each step of the zoom, and the part of it that is in the window."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from pygame import FRect, Surface, Vector2

from scenes.boards.animal_soccer.art.background import background_steps
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics.camera import StandIn
from scenes.graphics.theme import Theme

_PAINTING_SECONDS = 0.002
"""No further piece of a picture is begun in a frame that has spent this long on one."""


class Pitch:
    """Each picture is painted once: bit by bit in the first frames, or at once if it is wanted sooner."""

    def __init__(self, theme: Theme, backdrop: Surface, geometry: Geometry, cells: Sequence[int]) -> None:
        self._theme = theme
        self._geometry = geometry
        self._pictures: dict[int, Surface] = {}
        self._unpainted = {cell: self._paint(cell) for cell in cells}
        self._cells = cells
        self._backdrop = backdrop
        self._last_drawn = self._on_backdrop = FRect()

    def update(self) -> None:
        end = perf_counter() + _PAINTING_SECONDS
        for _ in next(iter(self._unpainted.values()), ()):
            if perf_counter() > end:
                break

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
        for _ in self._unpainted.get(cell, ()):
            pass
        picture = self._pictures[cell]
        place = FRect((0, 0), Vector2(picture.size) * geometry.spacing / cell)
        place.topleft = geometry.origin - Vector2(picture.get_rect().center) * geometry.spacing / cell
        if not place.contains(window):
            surface.fill(picture.get_at((0, 0)), window)
        if cell == geometry.spacing:
            surface.blit(picture, window, window.move(-place.left, -place.top))
        else:
            StandIn(picture, picture.get_rect()).draw(surface, window, place)

    def _paint(self, cell: int) -> Iterator[object]:
        reach = self._geometry.reach_at(cell)
        image = Surface(reach.union(self._geometry.bounds).size)
        reach.center = image.get_rect().center
        yield from background_steps(self._theme, image, self._geometry.moved(reach))
        self._pictures[cell] = image
        del self._unpainted[cell]
