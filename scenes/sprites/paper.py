"""The desk and the paper on it: sheets, index cards and sticky notes."""

from functools import cache
from random import Random

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from scenes.sprites.canvas import cast_shadow, clear, multiply, noise
from scenes.ui import colours
from scenes.ui.colours import Colour, blend


def wood_grain(size: tuple[int, int], colour: Colour = colours.WHITE) -> Surface:
    """Stretched noise on a colour."""
    wood = Surface((320, 360))
    wood.fill(colour)
    for seed, (columns, rows, darkest) in enumerate(((3, 24, 222), (7, 130, 228), (26, 360, 232))):
        multiply(wood, pygame.transform.smoothscale(noise((columns, rows), darkest, seed), wood.size))
    return pygame.transform.smoothscale(wood, size)


def desk(size: tuple[int, int]) -> Surface:
    """Varnished planks."""
    (width, height), surface = size, wood_grain(size, blend(colours.WOOD, colours.WHITE, 0.16))
    for plank in (0.23, 0.52, 0.81):
        seam = Rect(0, round(height * plank), width, max(1, height // 400))
        surface.fill((176, 160, 146), seam, pygame.BLEND_RGB_MULT)
        surface.fill((14, 12, 8), seam.move(0, seam.height), pygame.BLEND_RGB_ADD)
    return surface


@cache
def _fibres() -> Surface:
    fibres = noise((256, 256), 249, seed=5)
    multiply(fibres, pygame.transform.smoothscale(noise((70, 110), 252, seed=6), fibres.size))
    return fibres


def sheet(
    surface: Surface, rect: Rect, scale: float, colour: Colour = colours.PAPER, lift: float = 9
) -> None:
    """A blank piece of paper with its shadow."""
    cast_shadow(surface, rect, lift * scale)
    paper = Surface(rect.size)
    paper.fill(colour)
    multiply(paper, _fibres())
    surface.blit(paper, rect)


def rule_squares(surface: Surface, rect: Rect, origin: Point, cell: float, bold: bool = False) -> None:
    """Print a grid on the paper at `rect`, with a crossing at `origin`."""
    weight = max(1, round(cell / 60))
    ink = blend(colours.RULING, colours.WHITE, 0 if bold else 0.55 if cell < 14 else 0.25)
    for axis, (low, high) in enumerate(((rect.left, rect.right), (rect.top, rect.bottom))):
        at = origin[axis] - (origin[axis] - low) // cell * cell
        while at < high:
            edge = int(at - (weight - 1) / 2)
            rule = (
                Rect(rect.left, edge, rect.width, weight)
                if axis
                else Rect(edge, rect.top, weight, rect.height)
            )
            surface.fill(ink, rule.clip(rect), pygame.BLEND_RGB_MULT)
            at += cell


def page(surface: Surface, rect: Rect, scale: float) -> None:
    """A page of an exercise book, with its margin line and punched holes, not yet ruled."""
    holes = [
        Rect(0, 0, 16 * scale, 16 * scale).move_to(
            center=(rect.left + 18 * scale, rect.top + rect.height * part)
        )
        for part in (0.2, 0.5, 0.8)
    ]
    sheet(
        surface,
        rect.move(round(4 * scale), round(4 * scale)),
        scale,
        blend(colours.PAPER, colours.WOOD, 0.16),
    )
    sheet(surface, rect, scale, lift=3)
    surface.fill(
        colours.MARGIN, (rect.left + round(36 * scale), rect.top, max(1, round(1.5 * scale)), rect.height)
    )
    for hole in holes:
        pygame.draw.aacircle(surface, blend(colours.WOOD, colours.SHADOW, 0.5), hole.center, hole.width / 2)
        pygame.draw.aacircle(
            surface,
            blend(colours.WOOD, colours.SHADOW, 0.15),
            hole.move(scale, scale).center,
            hole.width / 2 - 1.5 * scale,
        )


def writing_area(page: Rect, scale: float) -> Rect:
    """The part of a page that is clear of its margin and its edges."""
    left, top, across, down = (round(units * scale) for units in (42, 8, 48, 16))
    return Rect(page.left + left, page.top + top, page.width - across, page.height - down)


def index_card(surface: Surface, rect: Rect, scale: float, heading: float = 0, spacing: float = 0) -> None:
    """A card with a red rule `heading` units from its top, and blue rules `spacing` apart below that."""
    sheet(surface, rect, scale, colours.CARD, lift=6)
    weight = max(1, round(scale))
    if heading:
        surface.fill(colours.MARGIN, (rect.left, rect.top + round(heading * scale), rect.width, 2 * weight))
    at = heading + spacing
    while spacing and (at + 4) * scale < rect.height:
        surface.fill(
            blend(colours.RULING, colours.WHITE, 0.4),
            (rect.left, rect.top + round(at * scale), rect.width, weight),
        )
        at += spacing


def sticky_note(surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float = 5) -> None:
    """A note whose glued edge lies flat, and whose lower right corner curls."""
    curl = min(round(16 * scale), rect.height // 4)
    cast_shadow(surface, rect.inflate(-2 * scale, -2 * scale).move(0, scale), lift * scale)
    shades = Surface((1, 4))
    for row, part in enumerate((0.07, 0.0, 0.0, 0.02)):
        shades.set_at((0, row), blend(colour, colours.SHADOW, part))
    note = clear(rect.size)
    note.blit(pygame.transform.smoothscale(shades, rect.size))
    multiply(note, _fibres())
    right, bottom = rect.size
    fold = [(right - curl, bottom), (right, bottom - curl)]
    pygame.draw.polygon(note, (0, 0, 0, 0), [*fold, (right, bottom)])
    pygame.draw.polygon(
        note, blend(colour, colours.SHADOW, 0.2), [*fold, (right - curl * 0.9, bottom - curl * 0.9)]
    )
    surface.blit(note, rect)


def tape(surface: Surface, centre: Point, scale: float, seed: int = 0) -> None:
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


def highlight(surface: Surface, rect: Rect) -> None:
    """A swipe of highlighter, which leaves the writing under it dark."""
    swipe = Surface(rect.size)
    swipe.fill(colours.WHITE)
    slant = rect.height // 5
    pygame.draw.polygon(
        swipe,
        colours.HIGHLIGHTER,
        [(slant, 1), (rect.width, 0), (rect.width - slant, rect.height - 2), (0, rect.height)],
    )
    surface.blit(swipe, rect, special_flags=pygame.BLEND_RGB_MULT)
