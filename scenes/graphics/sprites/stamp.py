"""The rubber stamp that gives the result."""

import pygame
from pygame import Rect, Surface

from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import clear, multiply, noise
from scenes.graphics.theme import Theme


def stamp(theme: Theme, verdict: str, reason: str, colour: Colour, scale: float) -> Surface:
    """The verdict and its reason in a double frame, unevenly inked and a little askew."""
    scale *= 2
    ink = clear((400 * scale, 176 * scale), theme[colour])
    outer = ink.get_rect().inflate(-8 * scale, -8 * scale)
    for rect, weight in ((outer, 6), (outer.inflate(-20 * scale, -20 * scale), 2)):
        pygame.draw.rect(ink, theme[colour], rect, round(weight * scale), round((8 + 2 * weight) * scale))
    for shift in (-1, 0, 1):
        box = Rect((28 + shift) * scale, 22 * scale, 344 * scale, 76 * scale)
        text.write(theme, ink, verdict.upper(), box, 62, scale, colour, 0.5)
    multiply(ink, pygame.transform.smoothscale(noise((230, 100), 165, seed=9, in_alpha=True), ink.size))
    box = Rect(26 * scale, 96 * scale, 348 * scale, 56 * scale)
    text.write(theme, ink, reason, box, 24, scale, colour, 0.5)
    image = clear(ink.size, theme[colours.PAPER])
    pygame.draw.rect(image, (*theme[colours.PAPER], 222), outer, border_radius=round(20 * scale))
    image.blit(ink)
    return pygame.transform.rotozoom(image, 6, 0.5)
