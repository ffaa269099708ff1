"""Panels of dark glass, edged with light, in space."""

from random import Random

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from scenes.graphics import colours
from scenes.graphics.colours import WHITE, Colour
from scenes.graphics.materials.material import Material
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme

_NEBULA = ((70, 10, 90), (10, 30, 100), (90, 14, 60), (8, 60, 90))


def _glow(theme: Theme, surface: Surface, rect: Rect, scale: float, colour: Colour, rounded: int) -> None:
    """Rings that fade outwards. They are drawn side by side, since the middle will be covered."""
    reach = max(2, round(8 * scale))
    light = clear(rect.inflate(2 * reach, 2 * reach).size, theme[colour])
    for ring in range(reach):
        alpha = round(130 * ((ring + 1) / reach) ** 2.4)
        place = light.get_rect().inflate(-2 * ring, -2 * ring)
        pygame.draw.rect(light, (*theme[colour], alpha), place, 3, rounded + reach - ring)
    surface.blit(light, rect.move(-reach, -reach))


class Neon(Material):
    def desk(self, size: tuple[int, int]) -> Surface:
        random, sky, (width, height) = Random(4), Surface((96, 54)), size
        sky.fill((6, 4, 24))
        for cloud in range(12):
            centre = random.uniform(0, 96), random.uniform(0, 54)
            pygame.draw.circle(sky, _NEBULA[cloud % len(_NEBULA)], centre, random.uniform(5, 13))
        surface = pygame.transform.smoothscale(pygame.transform.gaussian_blur(sky, 9), size)
        for _ in range(420):
            star, bright = (random.uniform(0, width), random.uniform(0, height)), random.random() ** 3
            paint = self._theme.blend((110, 120, 200), WHITE, bright)
            pygame.draw.aacircle(surface, paint, star, max(1, (0.8 + 1.4 * bright) * height / 720))
        horizon, beam = height * 0.74, self._theme.blend(colours.MARGIN, colours.SHADOW, 0.35)
        surface.fill((12, 4, 34), (0, horizon, width, height))
        for column in range(-22, 23):
            far, near = (width * (0.5 + column * spread) for spread in (0.024, 0.11))
            pygame.draw.aaline(surface, beam, (far, horizon), (near, height))
        for row in range(8):
            top = horizon + (height - horizon) * (row / 7.4) ** 2
            surface.fill(beam, (0, top, width, max(1, height // 600)))
        return surface

    def sheet(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        theme = self._theme
        rounded, edge = round(5 * scale), max(1, round(1.6 * scale))
        outer = rect.inflate(2 * edge, 2 * edge)
        _glow(theme, surface, outer, scale, colours.WOOD, rounded)
        pygame.draw.rect(surface, theme.blend(colours.WOOD, WHITE, 0.3), outer, border_radius=rounded + edge)
        pygame.draw.rect(surface, theme[colour], rect, border_radius=rounded)

    def page(self, surface: Surface, rect: Rect, scale: float) -> None:
        """With a column of level meters in its margin."""
        self.sheet(surface, rect, scale, colours.PAPER, 9)
        random = Random(3)
        for row in range(int(rect.height / scale / 14) - 2):
            top = rect.top + (18 + 14 * row) * scale
            bar = Rect(rect.left + 9 * scale, top, random.uniform(5, 20) * scale, 4 * scale)
            paint = self._theme.blend(colours.MARGIN, colours.BLUE_NOTE, 14 * row * scale / rect.height)
            surface.fill(self._theme.blend(paint, colours.PAPER, 0.45), bar)

    def note(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        theme = self._theme
        rounded, edge = round(min(12 * scale, rect.height / 3)), max(1, round(2 * scale))
        _glow(theme, surface, rect, scale * 0.9, colour, rounded)
        pygame.draw.rect(surface, theme.blend(colour, WHITE, 0.35), rect, border_radius=rounded)
        inner = rect.inflate(-2 * edge, -2 * edge)
        for depth, part in enumerate((0.42, 0.28, 0.19, 0.13)):
            place = inner.inflate(-depth * edge * 2, -depth * edge * 2)
            radius = max(1, rounded - edge * (depth + 1))
            pygame.draw.rect(surface, theme.blend(colours.PAPER, colour, part), place, border_radius=radius)

    def tape(self, surface: Surface, centre: Point, scale: float, seed: int) -> None:
        """A lamp."""
        lamp = Rect(0, 0, 11 * scale, 11 * scale).move_to(center=centre)
        _glow(self._theme, surface, lamp, scale, colours.PINK_NOTE, lamp.width // 2)
        light = self._theme.blend(colours.PINK_NOTE, WHITE, 0.6)
        pygame.draw.aacircle(surface, light, lamp.center, lamp.width / 2 + 1)

    def writing_tool(self, colour: Colour, length: int) -> Surface:
        """A small ship, with its beam on the page."""
        theme = self._theme
        long, wide = 2 * length, max(12, length // 2)
        image, middle = clear((long, wide), theme[colour]), wide / 2
        for spread, alpha in ((0.16, 60), (0.08, 140)):
            beam = [(0, middle), (long * 0.6, middle - wide * spread), (long * 0.6, middle + wide * spread)]
            pygame.draw.polygon(image, (*theme[colour], alpha), beam)
        pygame.draw.line(image, WHITE, (0, middle), (long * 0.6, middle), max(1, wide // 30))
        half = ((0.54, 0), (0.7, 0.12), (0.86, 0.46), (0.83, 0.13), (0.87, 0.08))
        hull = [Vector2(long * x, middle + side * wide * y) for side in (1, -1) for x, y in half[::side]]
        pygame.draw.polygon(image, colours.FLAME, [hull[4], (long * 0.97, middle), hull[5]])
        pygame.draw.polygon(image, theme.blend(colour, colours.PAPER, 0.7), hull)
        pygame.draw.polygon(image, theme.blend(colour, WHITE, 0.4), hull, max(2, wide // 18))
        pygame.draw.circle(image, WHITE, (long * 0.7, middle), wide / 18)
        return image

    def eraser(self, length: int) -> Surface:
        """A black hole."""
        theme = self._theme
        image = clear((3 * length, 2 * length), theme[colours.STATIC])
        for ring in range(12):
            size = Vector2(2.6, 1.5) * length * (1 - ring / 20)
            place = Rect((0, 0), size).move_to(center=image.get_rect().center)
            paint = theme.blend(colours.STATIC, WHITE, ring / 16)
            pygame.draw.ellipse(image, (*paint, 20 * ring + 20), place)
        pygame.draw.circle(image, theme[colours.SHADOW], image.get_rect().center, length * 0.42)
        return image

    def finish(self, image: Surface) -> Surface:
        """A hologram: lines across it, and light round it."""
        for row in range(0, image.height if image.height > 24 else 0, 3):
            image.fill((190, 205, 235), (0, row, image.width, 1), pygame.BLEND_RGB_MULT)
        light = image.copy()
        light.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
        light.fill((170, 220, 255), special_flags=pygame.BLEND_RGB_ADD)
        light = pygame.transform.box_blur(light, max(1, image.height // 26))
        light.blit(light.copy())
        light.blit(image)
        return light
