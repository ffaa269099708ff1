"""Where a window may open. All sizes here are in points, as SDL takes them for a window."""

import ctypes
import sys
from contextlib import suppress

import pygame
from pygame import Rect

LEAST_SIZE = (480, 270)
"""A window cannot be dragged smaller than this, though a tiling window manager can make it so."""

_BORDER, _TITLE_BAR = 8, 40
"""Room for the window's frame, which cannot be measured before it exists."""


def usable_area() -> Rect:
    """The main screen without its task bar or dock.

    pygame tells only the size of the desktop's mode, which on Windows is in pixels, so SDL itself is asked.
    """
    with suppress(OSError, AttributeError):
        # Either name finds the copy of SDL that pygame has loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        area = (ctypes.c_int * 4)()
        if sdl.SDL_GetDisplayUsableBounds(0, area) == 0 and min(area[2:]) > 0:
            return Rect(*area)
    return Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def place_for(size: tuple[int, int], area: Rect) -> Rect:
    """The middle of `area`, for a window of `size`. It is shrunk if it would not fit with its frame."""
    room = area.inflate(-2 * _BORDER, -_TITLE_BAR - _BORDER).move_to(top=area.top + _TITLE_BAR)
    width, height = (
        max(least, min(*sides)) for least, *sides in zip(LEAST_SIZE, size, room.size, strict=True)
    )
    place = Rect(0, 0, width, height).move_to(center=room.center)
    return place.move_to(left=max(place.left, room.left), top=max(place.top, room.top))
