"""The four shapes on a PlayStation pad's buttons."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from scenes.graphics.surfaces import clear

# As on the pad, in every theme.
_BUTTON, _EDGE = (24, 24, 30), (225, 225, 232)
SYMBOLS = {
    "Cross": (140, 185, 255),
    "Circle": (255, 125, 125),
    "Square": (255, 160, 225),
    "Triangle": (90, 230, 185),
}
_OUTLINES = {
    "Cross": (((-23, -23), (23, 23)), ((-23, 23), (23, -23))),
    "Square": (((-22, -22), (22, -22), (22, 22), (-22, 22)),),
    "Triangle": (((0, -29), (26, 17), (-26, 17)),),
}
"""In hundredths of the button's width, from its middle."""


@lru_cache(8)
def pad_symbol(name: str, width: int) -> Surface:
    """A round button with one of SYMBOLS on it. It is drawn large and shrunk, for smooth edges."""
    unit = max(1, width) * 4 / 100
    image, colour, pen = clear((100 * unit, 100 * unit), _EDGE), SYMBOLS[name], 4.5 * unit
    middle = Vector2(image.size) / 2
    pygame.draw.circle(image, _EDGE, middle, 50 * unit)
    pygame.draw.circle(image, _BUTTON, middle, 46 * unit)
    if name == "Circle":
        pygame.draw.circle(image, colour, middle, 31 * unit, round(2 * pen))
    for outline in _OUTLINES.get(name, ()):
        corners = [middle + Vector2(corner) * unit for corner in outline]
        for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
            for step in range(25):
                pygame.draw.circle(image, colour, start.lerp(end, step / 24), pen)
    return pygame.transform.smoothscale(image, (width, width))
