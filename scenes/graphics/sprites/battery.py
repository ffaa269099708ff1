"""A battery drawn in pencil: full cells for what is left, empty ones for what is used, crosses for a debt."""

import pygame
from pygame import Rect, Surface

from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache

_MOST_CELLS = 16
"""A larger battery has one unbroken bar."""
_MOST_CROSSES = 6


def draw_battery(
    theme: Theme, surface: Surface, rect: Rect, scale: float, capacity: int, left: int, before: int
) -> None:
    """What lies between `left` and `before` is hatched: one way if it is gained, the other if it is spent."""
    case = _case(theme, rect.size, scale, left < 0)
    surface.blit(case, case.get_rect(center=rect.center))
    inside = rect.inflate(-2 * round(3 * scale), -2 * round(3 * scale))
    if left < 0:
        cross = _cross(theme, inside.height, scale)
        for number in range(min(-left, _MOST_CROSSES, inside.width // cross.width)):
            surface.blit(cross, (inside.left + number * cross.width, inside.top))
        return
    capacity, (kept, changed) = max(capacity, before), sorted((left, max(0, before)))
    surface.fill(theme.blend(colours.CARD, colours.GRAPHITE, 0.1 if capacity else 0), inside)
    _hatch(theme, surface, _filled(inside, changed, capacity), scale, gained=left > before)
    surface.fill(colours.SPARK, _filled(inside, kept, capacity))
    cells = range(1, capacity) if capacity <= _MOST_CELLS else {kept, changed} - {0, capacity}
    for cell in cells:
        wall = inside.move_to(left=_filled(inside, cell, capacity).right, width=max(1, round(scale)))
        surface.fill(theme[colours.FAINT], wall)


def _filled(inside: Rect, amount: int, capacity: int) -> Rect:
    """However small a share, a little is never drawn as none, nor nearly all as all."""
    if amount in (0, capacity):
        return inside.move_to(width=inside.width if amount else 0)
    sliver = inside.height // 5
    return inside.move_to(width=max(sliver, min(inside.width - sliver, inside.width * amount // capacity)))


def _hatch(theme: Theme, surface: Surface, rect: Rect, scale: float, gained: bool) -> None:
    patch = surface.subsurface(rect.clip(surface.get_rect()))
    colour, (start, end) = (colours.GREEN, (rect.height, 0)) if gained else (colours.FLAME, (0, rect.height))
    for x in range(-rect.height, rect.width, max(3, round(5 * scale))):
        pygame.draw.line(patch, theme[colour], (x, start), (x + rect.height, end), max(1, round(2 * scale)))


@theme_cache(4)
def _case(theme: Theme, size: tuple[int, int], scale: float, warning: bool) -> Surface:
    image = clear((size[0] + 20 * scale, size[1] + 10 * scale))
    box = Rect((0, 0), size).move_to(center=image.get_rect().center)
    colour = colours.WARNING if warning else colours.GRAPHITE
    pencil.draw(theme, image, pencil.box(box, 1.5 * scale), pencil.Pen(colour, 2 * scale))
    terminal = [(box.right + 3 * scale, box.centery + way * box.height / 6) for way in (-1, 1)]
    pencil.draw(theme, image, [terminal], pencil.Pen(colour, 4.5 * scale))
    return image


@theme_cache(2)
def _cross(theme: Theme, size: int, scale: float) -> Surface:
    image = clear((size, size))
    box = image.get_rect().inflate(-4 * scale, -4 * scale)
    strokes = [(box.topleft, box.bottomright), (box.topright, box.bottomleft)]
    pencil.draw(theme, image, strokes, pencil.Pen(colours.WARNING, 2.8 * scale))
    return image
