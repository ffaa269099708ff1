"""Small symbols that the boards put on a point or a square."""

import pygame
from pygame import Surface, Vector2

from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import FINE, clear, shrink
from scenes.graphics.theme import Theme, theme_cache


@theme_cache(32)
def mark(theme: Theme, shape: str, radius: int, colour: Colour) -> Surface:
    """Marks differ in shape, not only in colour."""
    size = radius * FINE
    image = clear((4 * size, 4 * size), theme[colour])
    centre = Vector2(image.get_rect().center)
    if shape == "danger":
        for reach, paint in ((1.75, colours.BLACK), (1.35, (255, 200, 40))):
            triangle = [centre + Vector2(0, -size * reach).rotate(120 * n) for n in range(3)]
            pygame.draw.polygon(image, paint, triangle)
        top, bottom = centre - (0, size * 0.7), centre + Vector2(0, size * 0.1)
        pygame.draw.line(image, colours.BLACK, top, bottom, size // 3)
        pygame.draw.circle(image, colours.BLACK, centre + Vector2(0, size * 0.42), size * 0.17)
    elif shape == "goal":
        for reach, paint in ((1.9, theme[colour]), (1.35, theme[colours.HIGHLIGHTER])):
            tips = (Vector2(0, -size * reach * (0.5 if n % 2 else 1)).rotate(36 * n) for n in range(10))
            pygame.draw.polygon(image, paint, [centre + tip for tip in tips])
    else:
        pygame.draw.circle(image, theme[colour], centre, size)
        pygame.draw.circle(image, theme[colours.HALO], centre, size * 0.68)
        if shape == "bounce":
            pygame.draw.circle(image, theme[colour], centre, size * 0.4)
    return shrink(image)


@theme_cache(64)
def badge(theme: Theme, words: str, pixels: int, colour: Colour) -> Surface:
    """A number on a small lozenge."""
    writing = text.line(theme, words, pixels, colours.BLACK)
    fine = clear((max(writing.width + pixels * 0.4, pixels) * FINE, pixels * FINE), colours.BLACK)
    for rim, paint in ((0, colours.BLACK), (2 * FINE, theme[colour])):
        pygame.draw.rect(fine, paint, fine.get_rect().inflate(-rim, -rim), border_radius=fine.height)
    image = shrink(fine)
    image.blit(writing, writing.get_rect(center=image.get_rect().center))
    return image


@theme_cache(32)
def chevron(theme: Theme, size: int, angle: float, colour: Colour) -> Surface:
    """An arrowhead that points `angle` degrees clockwise from the right."""
    fine = clear((size * FINE, size * FINE), theme[colour])
    corners = ((0.45, 0), (-0.3, 0.34), (-0.1, 0), (-0.3, -0.34))
    points = [(Vector2(corner).rotate(angle) + Vector2(0.5)) * fine.width for corner in corners]
    pygame.draw.polygon(fine, theme[colour], points)
    return shrink(fine)


@theme_cache(2)
def magnifier(theme: Theme, size: int, closer: bool) -> Surface:
    """A magnifying glass, with a plus in it or a minus."""
    image, centre, arm = clear((size, size)), Vector2(size * 0.42), size * 0.16
    sign = [(centre - way, centre + way) for way in ((arm, 0), (0, arm))[: 1 + closer]]
    handle = Vector2(size * 0.66), Vector2(size * 0.9)
    pencil.draw(theme, image, [pencil.ring(centre, size * 0.31), handle, *sign], pencil.Pen(width=size / 11))
    return image
