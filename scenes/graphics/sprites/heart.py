"""A life: a full heart, or the crossed-out outline of one that is lost."""

from math import cos, sin, tau

import pygame
from pygame import Surface, Vector2

from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import FINE, clear, shrink
from scenes.graphics.theme import Theme, theme_cache

_CORNERS = 40


def _outline(size: int) -> list[Vector2]:
    angles = (tau * corner / _CORNERS for corner in range(_CORNERS + 1))
    points = (
        Vector2(16 * sin(t) ** 3, -13 * cos(t) + 5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t)) for t in angles
    )
    return [(point + Vector2(19, 16.5)) * size / 38 for point in points]


@theme_cache(6)
def heart(theme: Theme, size: int, full: bool) -> Surface:
    fine, edge = clear((size * FINE, size * FINE), theme[colours.RED]), _outline(size)
    if full:
        pygame.draw.polygon(fine, theme[colours.RED], [point * FINE for point in edge])
        pygame.draw.circle(fine, colours.WHITE, Vector2(0.29, 0.3) * size * FINE, 0.06 * size * FINE)
    image, pen = shrink(fine), pencil.Pen(colours.GRAPHITE if full else colours.FAINT, max(1.5, size / 18))
    strike = [Vector2(0.12, 0.9) * size, Vector2(0.88, 0.08) * size]
    pencil.draw(theme, image, [edge] if full else [edge, strike], pen)
    return image
