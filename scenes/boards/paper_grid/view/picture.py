"""The map painted at one size: on the backdrop, or enlarged on a canvas of its own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.typing import RectLike

from scenes.boards.paper_grid.art.background import background_steps
from scenes.boards.paper_grid.art.tiles import TileMap
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics import colours
from scenes.graphics.camera import StandIn
from scenes.graphics.theme import Theme

Furnish = Callable[[Surface, Geometry], Iterator[object]]
"""Paints the position on a bare map, step by step. The last step gives the `Picture`."""


class Picture(NamedTuple):
    """Whatever is drawn on the map is placed by this `geometry`, and so never has to follow the view."""

    surface: Surface
    geometry: Geometry
    tiles: TileMap


class Canvas(Surface):
    """What moves is drawn on it for one frame, in the part that is in view. No clip reaches beyond that."""

    _in_view: Rect | None = None

    def set_clip(self, rect: RectLike | None, /) -> None:
        limit = self._in_view or self.get_rect()
        super().set_clip(limit.clip(rect) if rect else limit)

    def show(self, surface: Surface, place: Rect, window: Rect, draw: Callable[[Surface], None]) -> None:
        """Copy what is in `window` while the canvas lies at `place`, with what `draw` adds."""
        window = window.clip(place)
        self._in_view = part = window.move(-place.left, -place.top)
        still = self.subsurface(part).copy()
        self.set_clip(None)
        draw(self)
        surface.blit(self, window, part)
        self._in_view = None
        self.set_clip(None)
        self.blit(still, part)


def enlarge(theme: Theme, geometry: Geometry, furnish: Furnish) -> Iterator[object]:
    """Paint a canvas for the geometry's area, in steps that each fit into a frame."""
    yield (canvas := Canvas(geometry.area.size))
    yield canvas.fill(theme[colours.PAPER])
    yield from background_steps(theme, canvas, canvas.get_rect(), geometry)
    yield from furnish(canvas, geometry)


def in_view(picture: Picture) -> StandIn:
    part = picture.geometry.area.clip(picture.surface.get_rect())
    image = Surface(part.size)
    image.blit(picture.surface, (0, 0), part)
    return StandIn(image, picture.geometry.bounds.move(-part.left, -part.top))
