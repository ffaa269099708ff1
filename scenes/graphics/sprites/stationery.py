"""The pencil and the eraser that are seen at work."""

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from scenes.graphics.colours import SHADOW, Colour
from scenes.graphics.materials import material
from scenes.graphics.surfaces import clear, fade
from scenes.graphics.theme import Theme, theme_cache

_LEAN = 52
"""Degrees anticlockwise from pointing left, as a right hand holds it."""


@theme_cache(8)
def _held_pencil(theme: Theme, colour: Colour, length: int) -> tuple[Surface, Surface]:
    flat = material(theme).writing_tool(colour, length)
    shadow = clear((flat.width + 16, flat.height + 16), theme[SHADOW])
    shadow.blit(flat, (8, 8))
    shadow.fill((0, 0, 0, 60), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.box_blur(shadow, 5)
    return pygame.transform.rotozoom(flat, _LEAN, 0.5), pygame.transform.rotozoom(shadow, _LEAN - 24, 0.5)


def draw_pencil(
    theme: Theme, surface: Surface, tip: Point, colour: Colour, length: float, lifted: float = 0
) -> None:
    """A pencil with its point at `tip`. As `lifted` goes to 1 it rises and fades away."""
    pencil, shadow = _held_pencil(theme, colour, round(length))
    for image, angle, drift in ((shadow, _LEAN - 24, (0.3, 0.05)), (pencil, _LEAN, (0.25, -0.3))):
        centre = Vector2(length / 2, 0).rotate(-angle) + tip + Vector2(drift) * length * lifted**2
        fade(surface, image, image.get_rect(center=centre), 1 - lifted**2)


@theme_cache(4)
def _eraser(theme: Theme, length: int) -> Surface:
    return pygame.transform.rotozoom(material(theme).eraser(length), 35, 0.5)


def draw_eraser(theme: Theme, surface: Surface, tip: Point, length: float) -> None:
    image = _eraser(theme, round(length))
    surface.blit(image, image.get_rect(center=Vector2(length * 0.36, 0).rotate(-35) + tip))
