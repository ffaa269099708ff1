"""Marks for what a hint prevents. No hint and no real move is dotted, or has a bar through it."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Surface, Vector2, draw

from game.core.i18n import trc
from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.surfaces import FINE, Sprite, clear, placed, shrink
from scenes.graphics.theme import Theme, theme_cache


@theme_cache(4)
def barred(theme: Theme, radius: int) -> Surface:
    """A ring with a bar across it, as on a road sign. What it forbids shows through."""
    size = radius * FINE
    image = clear((2 * size + FINE, 2 * size + FINE), theme[colours.HALO])
    centre, bar = Vector2(image.get_rect().center), Vector2(size * 0.58)
    for colour, inset, width in ((colours.HALO, 0, size * 0.28), (colours.WARNING, size * 0.06, size * 0.16)):
        draw.circle(image, theme[colour], centre, size - inset, round(width))
        draw.line(image, theme[colour], centre - bar, centre + bar, round(width * 1.2))
    return shrink(image)


@theme_cache(4)
def _dot(theme: Theme, radius: int, colour: Colour) -> Surface:
    edge = radius + max(1, radius // 2)
    image = clear((2 * edge + 3, 2 * edge + 3))
    for ink, size in ((colours.HALO, edge), (colour, radius)):
        draw.aacircle(image, theme[ink], image.get_rect().center, size)
    return image


def dotted(
    theme: Theme, points: Sequence[Vector2], radius: float, colour: Colour = colours.WARNING
) -> list[Sprite]:
    """A line of dots, each with a pale edge so that it shows on any ground."""
    dot, sprites = _dot(theme, max(2, round(radius)), colour), []
    for start, end in pairwise(points):
        count = max(1, round(start.distance_to(end) / dot.width / 1.15))
        sprites += [placed(dot, start.lerp(end, number / count)) for number in range(count)]
    return sprites


def caption(theme: Theme, scale: float) -> Surface:
    return label(theme, trc("a move that a hint prevents", "prevented"), round(19 * scale), colours.WARNING)
