"""Die-cut stickers, and the empty places that wait for them in the album."""

import pygame
from pygame import Surface, Vector2

from scenes.graphics import colours
from scenes.graphics.colours import RGB, WHITE
from scenes.graphics.materials import material
from scenes.graphics.sprites.sticker_art import DRAWINGS
from scenes.graphics.sprites.sticker_art.any_game import rosette
from scenes.graphics.sprites.sticker_art.brush import Brush
from scenes.graphics.surfaces import FINE, clear, fade, shrink
from scenes.graphics.theme import Theme, theme_cache

_EDGE = 0.048
"""The width of the white edge, as a share of the picture's."""


@theme_cache(8)
def sticker(theme: Theme, key: str, size: int) -> Surface:
    """A square picture, with its shadow. A key that has no drawing gets a rosette."""
    drawing = _drawing(theme, key, size)
    backing = _backing(drawing)
    shadow = _tinted(backing, theme[colours.SHADOW], 120)
    image = clear((size, size), theme[colours.SHADOW])
    image.blit(pygame.transform.box_blur(shadow, max(1, size // 70)), (size * 0.008, size * 0.018))
    backing.blit(drawing)
    image.blit(material(theme).finish(backing.copy()))
    fade(image, backing, (0, 0), 0.6)  # a sticker is glossy, so it takes only a little of the theme's grain
    return image


def empty_place(theme: Theme, key: str, size: int) -> Surface:
    """The sticker's ghost, in grey, with a dashed line round it."""
    drawing = _drawing(theme, key, size)
    edge, dash = pygame.mask.from_surface(_backing(drawing)).outline(), max(3, size // 26)
    dashes = clear((size * FINE, size * FINE), theme[colours.FAINT])
    for start in range(0, len(edge) - dash, 2 * dash):
        points = [(x * FINE, y * FINE) for x, y in edge[start : start + dash + 1]]
        pygame.draw.lines(dashes, theme[colours.FAINT], False, points, max(4, size // 26))
    ghost = pygame.transform.grayscale(drawing)
    ghost.fill((*WHITE, 48), special_flags=pygame.BLEND_RGBA_MULT)
    image = shrink(dashes)
    image.blit(ghost)
    return image


def _drawing(theme: Theme, key: str, size: int) -> Surface:
    brush = Brush(theme, size)
    DRAWINGS.get(key, rosette)(brush)
    return shrink(brush.image)


def _backing(drawing: Surface) -> Surface:
    """The white paper that is cut out round a drawing."""
    shape, backing = _tinted(drawing, WHITE), clear(drawing.size)
    reach = drawing.width * _EDGE
    for radius, step in ((reach, 10), (reach / 2, 30)):
        for angle in range(0, 360, step):
            backing.blit(shape, round(Vector2(radius, 0).rotate(angle)), special_flags=pygame.BLEND_RGBA_MAX)
    pygame.draw.polygon(backing, WHITE, pygame.mask.from_surface(backing, 250).outline())  # no holes are cut
    return backing


def _tinted(image: Surface, colour: RGB, alpha: int = 255) -> Surface:
    """The image's shape in one colour."""
    shape = image.copy()
    shape.fill((0, 0, 0, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape
