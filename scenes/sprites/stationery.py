"""The pencil and the eraser that are seen at work."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from scenes.sprites.canvas import clear, fade
from scenes.ui.colours import GRAPHITE, SHADOW, WHITE, Colour, blend

_LEAN = 52
"""Degrees anticlockwise from pointing left, as a right hand holds it."""


def _barrel(colour: Colour, length: int) -> Surface:
    """A pencil lying flat with its point at the left, twice the size."""
    long, wide = 2 * length, max(6, round(length * 0.17))
    image = clear((long, wide + 4), blend(colour, GRAPHITE, 0.5))
    cone, metal, rubber, middle = long * 0.17, long * 0.85, long * 0.92, wide / 2 + 2
    pygame.draw.rect(
        image, (240, 150, 156), (rubber - wide, 2, long - rubber + wide, wide), border_radius=wide // 3
    )
    for facet, (light, shade) in enumerate(((0.35, 0.0), (0.05, 0.0), (0.0, 0.3))):
        top, height = 2 + wide * facet / 3, wide / 3 + 1
        for left, right, paint in ((cone, metal, colour), (metal, rubber, (190, 190, 196))):
            image.fill(
                blend(blend(paint, WHITE, light), SHADOW, shade), (left, top, right - left + 1, height)
            )
    for groove in (0.25, 0.75):
        x = metal + (rubber - metal) * groove
        pygame.draw.line(image, (120, 120, 128), (x, 2), (x, wide + 1), max(1, wide // 12))
    scallops = [(cone + wide * 0.2 * (n % 2), 2 + wide * n / 6) for n in range(7)]
    pygame.draw.polygon(image, (240, 208, 160), [(0, middle), *scallops])
    pygame.draw.polygon(image, (214, 174, 122), [(0, middle), *scallops[4:]])
    pygame.draw.polygon(
        image, colour, [(0, middle), (cone * 0.38, middle - wide * 0.19), (cone * 0.38, middle + wide * 0.19)]
    )
    return image


@lru_cache(maxsize=8)
def _held_pencil(colour: Colour, length: int) -> tuple[Surface, Surface]:
    flat = _barrel(colour, length)
    shadow = clear((flat.width + 16, flat.height + 16), SHADOW)
    shadow.blit(flat, (8, 8))
    shadow.fill((0, 0, 0, 60), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.box_blur(shadow, 5)
    return pygame.transform.rotozoom(flat, _LEAN, 0.5), pygame.transform.rotozoom(shadow, _LEAN - 24, 0.5)


def draw_pencil(surface: Surface, tip: Point, colour: Colour, length: float, lifted: float = 0) -> None:
    """A pencil with its point at `tip`. As `lifted` goes to 1 it rises and fades away."""
    pencil, shadow = _held_pencil(colour, round(length))
    for image, angle, drift in ((shadow, _LEAN - 24, (0.3, 0.05)), (pencil, _LEAN, (0.25, -0.3))):
        centre = Vector2(length / 2, 0).rotate(-angle) + tip + Vector2(drift) * length * lifted**2
        fade(surface, image, image.get_rect(center=centre), 1 - lifted**2)


@lru_cache(maxsize=4)
def _eraser(length: int) -> Surface:
    long, wide = 2 * length, length
    image = clear((long + wide, 2 * wide), (150, 90, 96))
    body = pygame.Rect(0, 0, long, wide).move_to(center=image.get_rect().center)
    rounded = wide // 5
    pygame.draw.rect(image, (*SHADOW, 60), body.move(-wide // 12, wide // 4), border_radius=rounded)
    pygame.draw.rect(image, (196, 104, 116), body.move(0, wide // 8), border_radius=rounded)
    pygame.draw.rect(image, (246, 160, 168), body, border_radius=rounded)
    sleeve = pygame.Rect(body.left + long * 0.42, body.top - 1, long * 0.58, wide + 2)
    pygame.draw.rect(image, (36, 70, 130), sleeve.move(0, wide // 8))
    pygame.draw.rect(image, (62, 112, 190), sleeve)
    pygame.draw.rect(image, WHITE, sleeve.inflate(0, -wide * 0.68))
    return pygame.transform.rotozoom(image, 35, 0.5)


def draw_eraser(surface: Surface, tip: Point, length: float) -> None:
    image = _eraser(round(length))
    surface.blit(image, image.get_rect(center=Vector2(length * 0.36, 0).rotate(-35) + tip))
