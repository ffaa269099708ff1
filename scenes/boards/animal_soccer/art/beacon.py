"""What makes the ball the easiest thing to find: a pool of light, and a bright ring."""

import pygame
from pygame import Surface

from scenes.graphics import colours
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache

_LIGHT, _RING = (255, 246, 150), (255, 104, 0)


@theme_cache(4)
def spotlight(theme: Theme, cell: int) -> Surface:
    """It lies on the turf, and reaches over the squares beside the ball."""
    small = clear((48, 48), _LIGHT)
    for radius in range(23, 0, -1):
        pygame.draw.circle(
            small, (*_LIGHT, round(min(200, 330 * (1 - radius / 24) ** 1.3))), (24, 24), radius
        )
    return pygame.transform.smoothscale(small, (3 * cell, 3 * cell))


@theme_cache(4)
def ring(theme: Theme, radius: int) -> Surface:
    """It goes under a ball of that radius, and sets it off from any animal or mark."""
    width = max(1, round(radius / 5))
    image = clear((2 * (radius + width) + 4,) * 2, _RING)
    for reach, colour in ((width + 1, colours.WHITE), (width, _RING)):
        pygame.draw.aacircle(image, colour, image.get_rect().center, radius + reach)
    return image
