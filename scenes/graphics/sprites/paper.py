"""The desk and what lies on it, in the theme's material: sheets, index cards and notes."""

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.materials import material
from scenes.graphics.theme import Theme


def desk(theme: Theme, size: tuple[int, int]) -> Surface:
    """It is not cached: that would hold a picture of the whole window, to save 13 ms when a page opens."""
    return material(theme).desk(size)


def sheet(
    theme: Theme, surface: Surface, rect: Rect, scale: float, colour: Colour = colours.PAPER, lift: float = 9
) -> None:
    material(theme).sheet(surface, rect, scale, colour, lift)


def page(theme: Theme, surface: Surface, rect: Rect, scale: float) -> None:
    material(theme).page(surface, rect, scale)


def sticky_note(
    theme: Theme, surface: Surface, rect: Rect, scale: float, colour: Colour, lift: float = 5
) -> None:
    material(theme).note(surface, rect, scale, colour, lift)


def tape(theme: Theme, surface: Surface, centre: Point, scale: float, seed: int = 0) -> None:
    material(theme).tape(surface, centre, scale, seed)


def rule_squares(theme: Theme, surface: Surface, rect: Rect, origin: Point, cell: float) -> None:
    """Print a grid on the paper at `rect`, with a crossing at `origin`."""
    weight, dark = max(1, round(cell / 60)), theme.dark
    paleness = 0.55 if cell < 14 else 0.25
    colour = theme.blend(colours.RULING, colours.PAPER if dark else colours.WHITE, paleness)
    for axis, (low, high) in enumerate(((rect.left, rect.right), (rect.top, rect.bottom))):
        at = origin[axis] - (origin[axis] - low) // cell * cell
        while at < high:
            edge = int(at - (weight - 1) / 2)
            rule = rect.move_to(top=edge, height=weight) if axis else rect.move_to(left=edge, width=weight)
            surface.fill(colour, rule.clip(rect), pygame.BLEND_RGB_MAX if dark else pygame.BLEND_RGB_MULT)
            at += cell


def writing_area(page: Rect, scale: float) -> Rect:
    """The part of a page that is clear of its margin and its edges."""
    left, top, across, down = (round(units * scale) for units in (42, 8, 48, 16))
    return Rect(page.left + left, page.top + top, page.width - across, page.height - down)


def index_card(
    theme: Theme, surface: Surface, rect: Rect, scale: float, heading: float = 0, spacing: float = 0
) -> None:
    """A card with a red rule `heading` units from its top, and blue rules `spacing` apart below that."""
    sheet(theme, surface, rect, scale, colours.CARD, lift=6)
    weight, blue = max(1, round(scale)), theme.blend(colours.RULING, colours.CARD, 0.4)
    if heading:
        top = rect.top + round(heading * scale)
        surface.fill(theme[colours.MARGIN], (rect.left, top, rect.width, 2 * weight))
    at = heading + spacing
    while spacing and (at + 4) * scale < rect.height:
        surface.fill(blue, (rect.left, rect.top + round(at * scale), rect.width, weight))
        at += spacing


def highlight(theme: Theme, surface: Surface, rect: Rect) -> None:
    """A swipe of highlighter, which leaves the writing under it as it is."""
    swipe, dark, slant = Surface(rect.size), theme.dark, rect.height // 5
    swipe.fill((0, 0, 0) if dark else colours.WHITE)
    colour = theme.blend(colours.CARD, colours.HIGHLIGHTER, 0.27) if dark else theme[colours.HIGHLIGHTER]
    corners = [(slant, 1), (rect.width, 0), (rect.width - slant, rect.height - 2), (0, rect.height)]
    pygame.draw.polygon(swipe, colour, corners)
    surface.blit(swipe, rect, special_flags=pygame.BLEND_RGB_MAX if dark else pygame.BLEND_RGB_MULT)
