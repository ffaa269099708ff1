"""The rubber stamp that gives the result."""

import pygame
from pygame import Rect, Surface, Vector2

from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import clear, multiply, noise
from scenes.graphics.theme import Theme

_WIDTH, _HEIGHT, _TILT = 400, 176, 6


def stamp(theme: Theme, verdict: str, reason: str, colour: Colour, scale: float, size: float = 1) -> Surface:
    """The verdict and its reason in a double frame, unevenly inked and a little askew."""
    writing, scale = 2 * scale, 2 * scale * size
    ink = clear((_WIDTH * scale, _HEIGHT * scale), theme[colour])
    outer = ink.get_rect().inflate(-8 * scale, -8 * scale)
    for rect, weight in ((outer, 6), (outer.inflate(-20 * scale, -20 * scale), 2)):
        pygame.draw.rect(ink, theme[colour], rect, round(weight * scale), round((8 + 2 * weight) * scale))
    for shift in (-1, 0, 1):
        box = Rect((28 + shift) * scale, 22 * scale, 344 * scale, 76 * scale)
        text.write(theme, ink, verdict.upper(), box, 62, scale, colour, 0.5)
    multiply(ink, pygame.transform.smoothscale(noise((230, 100), 165, seed=9, in_alpha=True), ink.size))
    box = Rect(24 * scale, 92 * scale, 352 * scale, 64 * scale)
    text.write(theme, ink, reason, box, round(24 * size), writing, colour, 0.5)
    image = clear(ink.size, theme[colours.PAPER])
    pygame.draw.rect(image, theme[colours.PAPER], outer, border_radius=round(20 * scale))
    image.blit(ink)
    return pygame.transform.rotozoom(image, _TILT, 0.5)


def stamp_size(scale: float) -> Vector2:
    """The room that a stamp takes, without drawing it."""
    corner = Vector2(_WIDTH, _HEIGHT) * scale
    return Vector2(corner.rotate(-_TILT).x + 4, corner.rotate(_TILT).y + 4)
