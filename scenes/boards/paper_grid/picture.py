"""The map painted at one size: on the backdrop, or enlarged on a canvas of its own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from scenes.boards.paper_grid.background import paint_background
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.tiles import Layers, TileMap
from scenes.graphics import colours
from scenes.graphics.theme import Theme

_SQUARES_AT_ONCE = 16


class Picture(NamedTuple):
    """Whatever is drawn on the map is placed by this `geometry`, and so never has to follow the view."""

    surface: Surface
    geometry: Geometry
    tiles: TileMap


class Canvas(Surface):
    """What moves is drawn on it for one frame, in the part that is in view. No clip reaches beyond that."""

    _in_view: Rect | None = None

    def set_clip(self, rect: RectLike | None, /) -> None:  # type: ignore[override]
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


class _GrowingTiles(TileMap):
    within = -1

    def _paint(self, layers: Layers) -> None:
        super()._paint({key: squares & self.within for key, squares in layers.items()})


def enlarge(
    theme: Theme, geometry: Geometry, size: tuple[int, int], show: Callable[[TileMap], None]
) -> Iterator[Picture | None]:
    """Paint a canvas in steps that each fit into a frame. The last gives the picture."""
    canvas = Canvas(size)
    yield None
    canvas.fill(theme[colours.PAPER])
    yield None
    paint_background(theme, canvas, canvas.get_rect(), geometry)
    yield None
    tiles = _GrowingTiles(theme, canvas, geometry)
    for count in range(0, geometry.terrain.on_map.bit_length(), _SQUARES_AT_ONCE):
        yield None
        tiles.within = (1 << count + _SQUARES_AT_ONCE) - 1
        show(tiles)
    yield Picture(canvas, geometry, tiles)


def draw_scaled(surface: Surface, window: Rect, picture: Picture, bounds: FRect) -> None:
    """A stand-in while the map grows or shrinks: the picture stretched so that its squares fill `bounds`."""
    whole = picture.geometry.bounds
    zoom = bounds.width / whole.width
    seen = FRect(window).move(-bounds.left, -bounds.top)
    part = Rect([length / zoom for length in seen]).inflate(4, 4).move(whole.topleft).clip(whole)
    place = FRect([length * zoom for length in part.move(-whole.left, -whole.top)]).move(bounds.topleft)
    surface.set_clip(window)
    surface.blit(pygame.transform.scale(picture.surface.subsurface(part), place.size), place)
    surface.set_clip(None)
