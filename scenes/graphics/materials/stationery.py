"""The school desk: wood, paper, sticky notes, tape, a pencil and an eraser."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from scenes.graphics import colours
from scenes.graphics.colours import GRAPHITE, SHADOW, WHITE, Colour
from scenes.graphics.materials.material import Material
from scenes.graphics.surfaces import cast_shadow, clear, multiply, noise, wood_grain


@lru_cache(1)
def _fibres() -> Surface:
    fibres = noise((256, 256), 249, seed=5)
    multiply(fibres, pygame.transform.smoothscale(noise((70, 110), 252, seed=6), fibres.size))
    return fibres


class Stationery(Material):
    wooden_board = True

    def desk(self, size: tuple[int, int]) -> Surface:
        """Varnished planks."""
        width, height = size
        surface = wood_grain(size, self._theme.blend(colours.WOOD, WHITE, 0.16))
        for plank in (0.23, 0.52, 0.81):
            seam = Rect(0, round(height * plank), width, max(1, height // 400))
            surface.fill((176, 160, 146), seam, pygame.BLEND_RGB_MULT)
            surface.fill((14, 12, 8), seam.move(0, seam.height), pygame.BLEND_RGB_ADD)
        return surface

    def sheet(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        """A blank piece of paper with its shadow."""
        cast_shadow(self._theme, surface, rect, lift * scale)
        paper = Surface(rect.size)
        paper.fill(self._theme[colour])
        multiply(paper, _fibres())
        surface.blit(paper, rect)

    def page(self, surface: Surface, rect: Rect, scale: float) -> None:
        """A page of an exercise book, with its margin line and punched holes, not yet ruled."""
        theme = self._theme
        page_below = rect.move(round(4 * scale), round(4 * scale))
        self.sheet(surface, page_below, scale, theme.blend(colours.PAPER, colours.WOOD, 0.16), lift=9)
        self.sheet(surface, rect, scale, colours.PAPER, lift=3)
        margin = Rect(rect.left + round(36 * scale), rect.top, max(1, round(1.5 * scale)), rect.height)
        surface.fill(theme[colours.MARGIN], margin)
        rim, desk = theme.blend(colours.WOOD, SHADOW, 0.5), theme.blend(colours.WOOD, SHADOW, 0.15)
        hole = Rect(0, 0, 16 * scale, 16 * scale)
        for part in (0.2, 0.5, 0.8):
            hole.center = rect.left + 18 * scale, rect.top + rect.height * part
            pygame.draw.aacircle(surface, rim, hole.center, hole.width / 2)
            pygame.draw.aacircle(surface, desk, hole.move(scale, scale).center, hole.width / 2 - 1.5 * scale)

    def note(self, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float) -> None:
        """A note whose glued edge lies flat, and whose lower right corner curls."""
        theme = self._theme
        curl = min(round(16 * scale), rect.height // 4)
        cast_shadow(theme, surface, rect.inflate(-2 * scale, -2 * scale).move(0, scale), lift * scale)
        shades = Surface((1, 4))
        for row, part in enumerate((0.07, 0.0, 0.0, 0.02)):
            shades.set_at((0, row), theme.blend(colour, colours.SHADOW, part))
        note = clear(rect.size)
        note.blit(pygame.transform.smoothscale(shades, rect.size))
        multiply(note, _fibres())
        right, bottom = rect.size
        fold = [(right - curl, bottom), (right, bottom - curl)]
        pygame.draw.polygon(note, (0, 0, 0, 0), [*fold, (right, bottom)])
        tip = right - curl * 0.9, bottom - curl * 0.9
        pygame.draw.polygon(note, theme.blend(colour, SHADOW, 0.2), [*fold, tip])
        surface.blit(note, rect)

    def tape(self, surface: Surface, centre: Point, scale: float, seed: int) -> None:
        """A strip of tape with torn ends."""
        random = Random(seed)
        strip = clear((190 * scale, 50 * scale), (244, 236, 206))
        ends = [
            [(edge + side * random.uniform(2, 9) * scale, strip.height * n / 7) for n in range(8)]
            for edge, side in ((0, 1), (strip.width, -1))
        ]
        pygame.draw.polygon(strip, (240, 228, 186, 185), ends[0] + ends[1][::-1])
        image = pygame.transform.rotozoom(strip, random.uniform(-5, 5), 0.5)
        surface.blit(image, image.get_rect(center=centre))

    def writing_tool(self, colour: Colour, length: int) -> Surface:
        theme = self._theme
        long, wide = 2 * length, max(6, round(length * 0.17))
        image = clear((long, wide + 4), theme.blend(colour, GRAPHITE, 0.5))
        cone, metal, eraser, middle = long * 0.17, long * 0.85, long * 0.92, wide / 2 + 2
        end = Rect(eraser - wide, 2, long - eraser + wide, wide)
        pygame.draw.rect(image, (240, 150, 156), end, border_radius=wide // 3)
        for facet, (light, shade) in enumerate(((0.35, 0.0), (0.05, 0.0), (0.0, 0.3))):
            top, height = 2 + wide * facet / 3, wide / 3 + 1
            for left, right, paint in ((cone, metal, colour), (metal, eraser, (190, 190, 196))):
                lit = theme.blend(theme.blend(paint, WHITE, light), SHADOW, shade)
                image.fill(lit, (left, top, right - left + 1, height))
        for groove in (0.25, 0.75):
            x = metal + (eraser - metal) * groove
            pygame.draw.line(image, (120, 120, 128), (x, 2), (x, wide + 1), max(1, wide // 12))
        scallops = [(cone + wide * 0.2 * (n % 2), 2 + wide * n / 6) for n in range(7)]
        pygame.draw.polygon(image, (240, 208, 160), [(0, middle), *scallops])
        pygame.draw.polygon(image, (214, 174, 122), [(0, middle), *scallops[4:]])
        lead = [(0, middle), (cone * 0.38, middle - wide * 0.19), (cone * 0.38, middle + wide * 0.19)]
        pygame.draw.polygon(image, theme[colour], lead)
        return image

    def eraser(self, length: int) -> Surface:
        long, wide = 2 * length, length
        image = clear((long + wide, 2 * wide), (150, 90, 96))
        body = Rect(0, 0, long, wide).move_to(center=image.get_rect().center)
        rounded = wide // 5
        shadow = body.move(-wide // 12, wide // 4)
        pygame.draw.rect(image, (*self._theme[SHADOW], 60), shadow, border_radius=rounded)
        pygame.draw.rect(image, (196, 104, 116), body.move(0, wide // 8), border_radius=rounded)
        pygame.draw.rect(image, (246, 160, 168), body, border_radius=rounded)
        sleeve = Rect(body.left + long * 0.42, body.top - 1, long * 0.58, wide + 2)
        pygame.draw.rect(image, (36, 70, 130), sleeve.move(0, wide // 8))
        pygame.draw.rect(image, (62, 112, 190), sleeve)
        pygame.draw.rect(image, WHITE, sleeve.inflate(0, -wide * 0.68))
        return image
