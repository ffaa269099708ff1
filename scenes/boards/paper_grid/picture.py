"""The map painted at one size: on the backdrop, or enlarged on a canvas of its own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from scenes.boards.paper_grid.background import background_steps
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.tiles import TileMap
from scenes.graphics import colours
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


def enlarge(theme: Theme, geometry: Geometry, size: tuple[int, int], furnish: Furnish) -> Iterator[object]:
    """Paint a canvas in steps that each fit into a frame. The last gives the `Picture`."""
    yield (canvas := Canvas(size))
    yield canvas.fill(theme[colours.PAPER])
    yield from background_steps(theme, canvas, canvas.get_rect(), geometry)
    yield from furnish(canvas, geometry)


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
