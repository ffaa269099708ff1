"""Words and numbers on the map. Each goes where it covers no piece, or is left out."""

from collections.abc import Iterable, Iterator
from itertools import product

import pygame
from pygame import Rect, Surface, Vector2

from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art.army import BOLT
from scenes.boards.paper_grid.art.sketch import Sketch, moved
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import Sprite, clear, placed
from scenes.graphics.theme import Theme, theme_cache

_SPOTS = sorted(product(range(-6, 7), repeat=2), key=lambda spot: (spot[0] ** 2 + spot[1] ** 2, spot[1]))
"""Steps of half a square, the shortest first."""


@theme_cache(2)
def _bolt(theme: Theme, pixels: int) -> Surface:
    sketch = Sketch(theme, pixels)
    sketch.shade(moved(BOLT, times=1.8), colours.SPARK if theme.dark else colours.FLAME)
    return sketch.image


@theme_cache(96)
def _tag(theme: Theme, words: str, pixels: int, colour: Colour, direction: int, bolt: bool) -> Surface:
    """A slip with an amount of power on it, and a point on the side that faces away from `direction`."""
    writing, point = text.line(theme, words, pixels, colours.GRAPHITE), pixels // 5
    slip = Rect(0, 0, writing.width + pixels * (0.75 if bolt else 0.35), pixels * 0.9)
    back = -DIRECTIONS[direction]
    image = clear((slip.width + 2 + abs(back.x) * point, slip.height + 2 + abs(back.y) * point))
    slip.topleft = 1 + point * (back.x < 0), 1 + point * (back.y < 0)
    corners = [Vector2(corner) for corner in (slip.topleft, slip.topright, slip.bottomright, slip.bottomleft)]
    side = direction ^ 2
    corners.insert(side + 1, corners[side].lerp(corners[(side + 1) % 4], 0.5) + back * point)
    corners = [corner - (0.5, 0.5) for corner in corners]
    pygame.draw.polygon(image, theme.blend(colours.CARD, colour, 0.08), corners)
    pencil.draw(theme, image, [[*corners, corners[0]]], pencil.Pen(colour, pixels / 13))
    if bolt:
        image.blit(*placed(_bolt(theme, pixels), (slip.left + pixels * 0.33, slip.centery)))
    image.blit(writing, writing.get_rect(midright=(slip.right - pixels // 7, slip.centery)))
    return image


class Room:
    """The space on a map that is clear of the pieces on some squares, and of the labels placed so far."""

    def __init__(self, geometry: Geometry, pieces: int) -> None:
        self._geometry = geometry
        self._pieces = pieces
        bounds, margin = geometry.bounds, round(20 * geometry.scale)
        self._taken = [
            bounds.move_to(top=bounds.bottom, height=margin),
            bounds.move_to(left=bounds.left - margin, width=margin),
        ]
        """At first, the names of the rows and columns."""

    def tag(self, theme: Theme, words: str, colour: Colour, squares: int, busy: int) -> list[Sprite]:
        """A tag that points at one of `squares`, if possible from a square that is not `busy`."""
        geometry, terrain = self._geometry, self._geometry.terrain
        pixels = round(text.SMALLEST * geometry.scale)
        roomy = geometry.cell > 1.8 * pixels
        for avoided, direction in product((self._pieces | busy, self._pieces), (0, 1, 3, 2)):
            for square in each(squares & ~terrain.step(avoided, direction ^ 2)):
                image, step = _tag(theme, words, pixels, colour, direction, roomy), DIRECTIONS[direction]
                away = step.elementwise() * (Vector2(image.size) + Vector2(geometry.cell + 2)) / 2
                if self._take(place := image.get_rect(center=geometry.at(square) + away)):
                    return [Sprite(image, place)]
        return []

    def near(self, image: Surface, square: int, marks: Iterable[Rect] = ()) -> list[Sprite]:
        """A label close to a square, and clear of `marks` too if it can be."""
        self._taken.append(self._geometry.rect(square))
        marks, places = list(marks), list(self._round(image, square))
        for place in (*(place for place in places[:40] if place.collidelist(marks) < 0), *places):
            if self._take(place):
                return [Sprite(image, place)]
        return []

    def across(self, size: tuple[int, int]) -> Rect | None:
        """A place for a headline, as near to the middle as there is one."""
        area, step = self._geometry.area, max(2, self._geometry.cell // 2)
        middle = Rect((0, 0), size).move_to(center=self._geometry.bounds.clip(area).center)
        shifts = sorted(range(-area.height // 2, area.height // 2, step), key=abs)
        return next(filter(self._take, (middle.move(0, shift).clamp(area) for shift in shifts)), None)

    def _round(self, image: Surface, square: int) -> Iterator[Rect]:
        geometry = self._geometry
        middle = image.get_rect(center=geometry.at(square))
        return (
            middle.move(x * geometry.cell / 2, y * geometry.cell / 2).clamp(geometry.area) for x, y in _SPOTS
        )

    def _take(self, place: Rect) -> bool:
        free = self._geometry.area.contains(place) and place.collidelist(self._taken) < 0
        if free := free and not self._under(place) & self._pieces:
            self._taken.append(place)
        return free

    def _under(self, place: Rect) -> int:
        """The squares that a place touches."""
        geometry, terrain = self._geometry, self._geometry.terrain
        if not (place := place.clip(geometry.bounds)):
            return 0
        bounds, cell = geometry.bounds, geometry.cell
        west, east = (place.left - bounds.left) // cell, (place.right - 1 - bounds.left) // cell
        rows = range((bounds.bottom - place.bottom) // cell, (bounds.bottom - 1 - place.top) // cell + 1)
        return sum(terrain.square(east + 1, y) - terrain.square(west, y) for y in rows)
