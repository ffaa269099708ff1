"""Helpers for making pictures: smooth edges, noise and soft shadows."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from scenes.graphics.colours import RGB, SHADOW, WHITE
from scenes.graphics.theme import Theme

FINE = 3
"""Shapes are drawn this many times too large and then shrunk, which smooths their edges."""


class Sprite(NamedTuple):
    """A picture and its place: `surface.blit(*sprite)`."""

    image: Surface
    rect: Rect


def placed(image: Surface, centre: Point) -> Sprite:
    return Sprite(image, image.get_rect(center=centre))


def clear(size: tuple[float, float], tint: RGB = WHITE) -> Surface:
    """A transparent surface. `tint` is what its edges blend with when it is scaled."""
    surface = Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)
    surface.fill((*tint, 0))
    return surface


@contextmanager
def clipped(surface: Surface, rect: Rect) -> Iterator[None]:
    """Let nothing be drawn outside `rect`."""
    before = surface.get_clip()
    surface.set_clip(before.clip(rect))
    try:
        yield
    finally:
        surface.set_clip(before)


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """The rectangles that make up the rest of `whole`."""
    if not (hole := hole.clip(whole)):
        return [whole]
    sides = (
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [side for side in sides if side]


def shrink(fine: Surface) -> Surface:
    return pygame.transform.smoothscale(fine, (max(1, fine.width // FINE), max(1, fine.height // FINE)))


def noise(size: tuple[int, int], darkest: int, seed: int, in_alpha: bool = False) -> Surface:
    """White, with each pixel's brightness or alpha lowered at random, as far as `darkest`."""
    levels = bytes(darkest + (255 - darkest) * value // 255 for value in range(256))
    values = Random(seed).randbytes(size[0] * size[1]).translate(levels)
    pixels = bytearray(b"\xff" * 4 * len(values))
    for channel in (3,) if in_alpha else (0, 1, 2):
        pixels[channel::4] = values
    image = pygame.image.frombytes(bytes(pixels), size, "RGBA")
    return image.convert_alpha() if in_alpha else image.convert()


def multiply(surface: Surface, tile: Surface, shift: int = 0) -> None:
    """Multiply all of `surface` by a repeated texture."""
    for x in range(-(shift % tile.width), surface.width, tile.width):
        for y in range(-(shift * 7 % tile.height), surface.height, tile.height):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGBA_MULT)


def cast_shadow(theme: Theme, surface: Surface, rect: Rect, blur: float, darkness: int = 90) -> None:
    """The shadow of a sheet that lies at `rect`."""
    step = max(1, round(blur / 2))
    small = clear((rect.width / step + 8, rect.height / step + 8), theme[SHADOW])
    small.fill((*theme[SHADOW], darkness), small.get_rect().inflate(-8, -8))
    place = rect.inflate(8 * step, 8 * step).move(round(blur * 0.25), round(blur * 0.5))
    if min(small.size) < 40:
        surface.blit(pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), place.size), place)
        return
    # The sheet will hide the middle, so only the rim is blurred and scaled up.
    rim, (width, height) = 10, small.size
    sides = ((0, 0, width, rim), (0, height - rim, width, rim))
    for side in map(Rect, (*sides, *((x, rim, rim, height - 2 * rim) for x in (0, width - rim)))):
        near = side.inflate(4, 4).clip(small.get_rect())
        blurred = pygame.transform.box_blur(small.subsurface(near).copy(), 2)
        image = pygame.transform.smoothscale_by(blurred.subsurface(side.move(-near.left, -near.top)), step)
        surface.blit(image, (place.left + side.left * step, place.top + side.top * step))


def fade(surface: Surface, image: Surface, place: Rect | tuple[float, float], opacity: float) -> None:
    """Blit a shared image partly see-through."""
    image.set_alpha(round(255 * max(0, min(1, opacity))))
    surface.blit(image, place)
    image.set_alpha(255)


def wood_grain(size: tuple[int, int], colour: RGB = WHITE) -> Surface:
    """Stretched noise on a colour."""
    wood = Surface((320, 360))
    wood.fill(colour)
    for seed, (columns, rows, darkest) in enumerate(((3, 24, 222), (7, 130, 228), (26, 360, 232))):
        multiply(wood, pygame.transform.smoothscale(noise((columns, rows), darkest, seed), wood.size))
    return pygame.transform.smoothscale(wood, size)
