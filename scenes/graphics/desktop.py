"""Where a window may open. All sizes here are in points, as SDL takes them for a window."""

import pygame
from pygame import Rect

from scenes.input import sdl

LEAST_SIZE = (480, 270)
"""A window cannot be dragged smaller than this, though a tiling window manager can make it so."""

_BORDER, _TITLE_BAR = 8, 40
"""Room for the window's frame, which cannot be measured before it exists."""


def usable_area() -> Rect:
    """The main screen without its task bar or dock.

    pygame tells only the size of the desktop's mode, which on Windows is in pixels, so SDL itself is asked.
    """
    area = Rect(sdl.usable_bounds())
    return area if min(area.size) > 0 else Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def place_for(size: tuple[int, int], area: Rect) -> Rect:
    """The middle of `area`, for a window of `size`. It is shrunk if it would not fit with its frame."""
    room = area.inflate(-2 * _BORDER, -_TITLE_BAR - _BORDER).move_to(top=area.top + _TITLE_BAR)
    width, height = (
        max(least, min(*sides)) for least, *sides in zip(LEAST_SIZE, size, room.size, strict=True)
    )
    place = Rect(0, 0, width, height).move_to(center=room.center)
    return place.move_to(left=max(place.left, room.left), top=max(place.top, room.top))
