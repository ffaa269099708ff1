"""Slates in wooden frames on a schoolroom wall."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from scenes.graphics import colours, pencil
from scenes.graphics.colours import WHITE, Colour
from scenes.graphics.materials.material import Material
from scenes.graphics.surfaces import cast_shadow, clear, multiply, noise, wood_grain
from scenes.graphics.theme import Theme

_WALL, _MORTAR = (226, 212, 176), (194, 180, 148)


@lru_cache(1)
def _dust() -> Surface:
    """What the duster has left, to be added to a slate."""
    dust, random = Surface((320, 180)), Random(2)
    for _ in range(70):
        sweep = Rect(random.randrange(-60, 320), random.randrange(-20, 180), random.randrange(50, 130), 44)
        start, grey = random.uniform(0, 1.2), random.randrange(5, 17)
        pygame.draw.arc(dust, (grey, grey, grey), sweep, start, start + 1.9, random.randrange(4, 12))
    return pygame.transform.box_blur(dust, 2)


@lru_cache(1)
def _speckle() -> Surface:
    return noise((256, 256), 236, seed=5)


def _slate(theme: Theme, size: tuple[int, int], scale: float, colour: Colour) -> Surface:
    dust = _dust()
    part = Rect(0, 0, size[0] / (4 * scale) + 2, size[1] / (4 * scale) + 2).clamp(dust.get_rect())
    slate = pygame.transform.smoothscale(dust.subsurface(part.clip(dust.get_rect())), size)
    slate.fill(theme[colour], special_flags=pygame.BLEND_RGB_ADD)
    multiply(slate, _speckle())
    return slate


class Chalk(Material):
    def desk(self, size: tuple[int, int]) -> Surface:
        wall, random, course = Surface(size), Random(1), max(8, size[1] // 15)
        wall.fill(_MORTAR)
        for row, top in enumerate(range(0, size[1], course)):
            for left in range(-course * (row % 2) * 3 // 2, size[0], 3 * course):
                brick = Rect(left, top, 3 * course, course).inflate(-course // 12, -course // 12)
                paint = self._theme.blend(_WALL, _MORTAR, random.uniform(0, 0.35))
                pygame.draw.rect(wall, paint, brick, border_radius=course // 12)
        multiply(wall, _speckle())
        return wall

    def sheet(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        theme = self._theme
        width = max(2, round(min(7, 2 + min(rect.size) / scale / 60) * scale))
        frame = rect.inflate(2 * width, 2 * width)
        cast_shadow(theme, surface, frame, min(lift, 4) * scale)
        grain = wood_grain((max(frame.size), width), theme[colours.WOOD])
        upright = pygame.transform.rotate(grain, 90)
        for x in (frame.left, rect.right):
            surface.blit(upright, (x, frame.top), (0, 0, width, frame.height))
        for y in (frame.top, rect.bottom):
            surface.blit(grain, (frame.left, y), (0, 0, frame.width, width))
        pygame.draw.rect(surface, theme.blend(colours.WOOD, colours.SHADOW, 0.5), frame, 1)
        surface.blit(_slate(theme, rect.size, scale, colour), rect)
        pygame.draw.rect(surface, theme[colours.SHADOW], rect.inflate(2, 2), 1)

    def page(self, surface: Surface, rect: Rect, scale: float) -> None:
        self.sheet(surface, rect, scale, colours.PAPER, 9)
        pen = pencil.Pen(self._theme.blend(colours.FAINT, colours.PAPER, 0.45), 2 * scale)
        x = rect.left + 8 * scale
        for tally, top in enumerate(rect.bottom - (34 + 30 * row) * scale for row in range(3)):
            bars = [((x + 6 * n * scale, top), (x + (6 * n + 1) * scale, top + 19 * scale)) for n in range(4)]
            across = ((x - 3 * scale, top + 15 * scale), (x + 23 * scale, top + 4 * scale))
            pencil.draw(self._theme, surface, [*bars, across][: 3 if tally == 2 else 5], pen, tally)

    def note(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        theme = self._theme
        cast_shadow(theme, surface, rect.inflate(-2 * scale, -2 * scale), lift * scale)
        note = clear(rect.size)
        pygame.draw.rect(note, WHITE, note.get_rect(), border_radius=round(5 * scale))
        slate = _slate(theme, rect.size, scale, theme.blend(colours.CARD, colour, 0.13))
        note.blit(slate, special_flags=pygame.BLEND_RGB_MULT)
        edge = note.get_rect().inflate(-8 * scale, -8 * scale)
        if min(edge.size) > 0:
            pencil.draw(theme, note, pencil.box(edge, scale), pencil.Pen(colour, 2.6 * scale), rect.width)
        surface.blit(note, rect)

    def tape(self, surface: Surface, centre: Point, scale: float, seed: int) -> None:
        """A brass screw."""
        for radius, paint in ((9, self._theme[colours.SHADOW]), (8, (170, 128, 48)), (6, (226, 186, 92))):
            pygame.draw.aacircle(surface, paint, centre, radius * scale)
        slot = pygame.Vector2(5.5 * scale, 0).rotate(35 + 70 * seed)
        pygame.draw.aaline(surface, (96, 66, 20), centre - slot, centre + slot, max(1, round(2 * scale)))

    def writing_tool(self, colour: Colour, length: int) -> Surface:
        theme = self._theme
        long, wide = round(length * 1.05), max(6, round(length * 0.19))
        image = clear((2 * length, wide + 4), theme[colour])
        for band, (light, shade) in enumerate(((0.55, 0), (0.3, 0), (0.1, 0), (0, 0.22))):
            paint = theme.blend(theme.blend(colour, WHITE, light), colours.SHADOW, shade)
            blunt = wide * 0.3 * abs(band - 1.5)
            image.fill(paint, (blunt, 2 + wide * band / 4, long - blunt, wide / 4 + 1))
        multiply(image, _speckle())
        return image

    def eraser(self, length: int) -> Surface:
        theme = self._theme
        image = clear((3 * length, 2 * length), theme[colours.SHADOW])
        block = Rect(0, 0, 2.2 * length, length).move_to(center=image.get_rect().center)
        pygame.draw.rect(image, (196, 200, 204), block.move(0, length // 4), border_radius=length // 8)
        pygame.draw.rect(image, (84, 88, 100), block.move(0, length // 8), border_radius=length // 8)
        image.blit(wood_grain(block.size, theme.blend(colours.WOOD, WHITE, 0.25)), block)
        groove = block.inflate(-length * 0.4, -length * 0.6)
        pygame.draw.rect(image, theme.blend(colours.WOOD, colours.SHADOW, 0.3), groove)
        return image

    def finish(self, image: Surface) -> Surface:
        multiply(image, pencil.grain(self._theme))
        return image
