"""Small pictures for lists."""

from zlib import crc32

import pygame
from pygame import Rect, Surface

from scenes.graphics import colours
from scenes.graphics.sprites.animals import SPECIES, animal
from scenes.graphics.surfaces import FINE, clear, shrink
from scenes.graphics.theme import Theme, theme_cache


def mascot_kind(name: str) -> tuple[str, int]:
    """The same animal and shirt for a name on every machine; the animal that it names, if it names one."""
    number = crc32(name.encode(errors="replace"))
    named = (kind for kind in SPECIES if kind.removesuffix("es").removesuffix("s") in name.lower())
    return next(named, list(SPECIES)[number // 2 % len(SPECIES)]), number % 2


def mascot(theme: Theme, name: str, size: int) -> Surface:
    return animal(theme, *mascot_kind(name), size)


@theme_cache(2)
def padlock(theme: Theme, size: int) -> Surface:
    unit = size * FINE / 20
    image = clear((20 * unit, 20 * unit), colours.BLACK)
    body = Rect(3 * unit, 8 * unit, 14 * unit, 11 * unit)
    shackle = Rect(5.5 * unit, unit, 9 * unit, 14 * unit)
    pygame.draw.rect(image, colours.BLACK, shackle, round(2 * unit), round(5 * unit))
    pygame.draw.rect(image, colours.SPARK, body, border_radius=round(2 * unit))
    pygame.draw.rect(image, colours.BLACK, body, round(1.2 * unit), round(2 * unit))
    pygame.draw.circle(image, colours.BLACK, (10 * unit, 12.5 * unit), 1.7 * unit)
    image.fill(colours.BLACK, (9.3 * unit, 13 * unit, 1.4 * unit, 3.4 * unit))
    return shrink(image)
