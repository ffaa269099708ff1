"""A view onto a picture that is larger than its window. All places are in the screen's pixels."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import pygame
from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import around, clipped

_EASING = 16
"""How quickly the picture closes on its target: all but 1% of the way takes 0.3 s."""


class View(Struct):
    """What a board is zoomed in on, in a form that outlasts its layout."""

    step: int = 0
    centre: tuple[float, float] = (0.5, 0.5)
    """As parts of the picture's width and height."""
    whole: bool = False
    """Whether a board whose camera follows the play is to show all of itself instead."""


class Camera:
    """It moves the picture under the window: that lies at `now`, on its way to `target`."""

    def __init__(self, window: Rect, picture: Rect, eases: bool, easing: float = _EASING) -> None:
        self.window = window
        self.target = picture
        self.now = FRect(picture)
        self._eases = eases
        self._easing = easing

    @property
    def moving(self) -> bool:
        return self.now != FRect(self.target)

    @property
    def centre(self) -> tuple[float, float]:
        """What will be in the window's middle, as parts of the picture's width and height."""
        away = Vector2(self.window.center) - self.target.topleft
        return away.x / self.target.width, away.y / self.target.height

    def go_to(self, picture: Rect) -> None:
        """Send the picture to a place, whether or not it fills the window there."""
        self.target = picture
        if not self._eases:
            self.arrive()

    def arrive(self) -> None:
        redraw.moving(self.moving)
        self.now = FRect(self.target)

    def place(self, picture: Rect) -> None:
        """Send it to a place and size, but with no gap at the window's edges. A side too short is centred."""
        self.go_to(picture.move(Vector2(self.window.topleft) - self.window.clamp(picture).topleft))

    def pan(self, shift: Point) -> None:
        self.place(self.target.move(round(Vector2(shift))))

    def keep_in_view(self, rects: Sequence[Rect], margin: float = 0) -> None:
        """Pan no further than shows them, where they lie at `target`. If not all fit, the last ones count."""
        view = self.window.copy()
        for rect in rects:
            wanted = rect.inflate(2 * margin, 2 * margin)
            view.move_ip(Vector2(wanted.topleft) - wanted.clamp(view).topleft)
        self.pan(Vector2(self.window.topleft) - view.topleft)

    def update(self, seconds: float) -> None:
        redraw.moving(self.moving)
        part = 1 - exp(-self._easing * seconds)
        gaps = [there - here for here, there in zip(self.now, self.target, strict=True)]
        if max(map(abs, gaps)) * (1 - part) < 2:
            self.arrive()
        else:
            self.now = FRect([here + gap * part for here, gap in zip(self.now, gaps, strict=True)])


class StandIn(NamedTuple):
    """A picture of a board or of a part of it, to be stretched while there is none of the right size."""

    image: Surface
    squares: Rect
    """Where the whole board's squares lie, from the image's corner."""

    def covers(self, window: Rect, bounds: FRect) -> bool:
        return self.image.get_rect().contains(self._part_under(window, bounds))

    def draw(self, surface: Surface, window: Rect, bounds: FRect) -> None:
        """So that the board's squares fill `bounds`."""
        if part := self._part_under(window, bounds).clip(self.image.get_rect()):
            place = _mapped(part, self.squares, bounds)
            _stretch(self.image.subsurface(part), surface, place, window)

    def _part_under(self, window: Rect, bounds: FRect) -> Rect:
        return _mapped(window, bounds, self.squares).inflate(4, 4).clip(self.squares)


def _stretch(image: Surface, surface: Surface, place: Rect, window: Rect) -> None:
    """Onto the part of `place` that is in the window.

    If it can, it writes straight onto the surface and mends the rim, which is twice as quick as a blit.
    """
    if not (surface.get_clip().contains(place) and image.get_masks() == surface.get_masks()):
        with clipped(surface, window):
            surface.blit(pygame.transform.scale(image, place.size), place)
        return
    rim = [(surface.subsurface(side).copy(), side) for side in around(window, place)]
    pygame.transform.scale(image, place.size, surface.subsurface(place))
    surface.blits(rim)


def _mapped(rect: Rect, start: Rect | FRect, end: Rect | FRect) -> Rect:
    """Where a rectangle goes when `start` is stretched to `end`."""
    zoom = end.width / start.width
    corner = (Vector2(rect.topleft) - start.topleft) * zoom + end.topleft
    return Rect(round(corner), round(Vector2(rect.size) * zoom))
