"""Handwriting. All text on screen comes through here, so a name from a file is only ever text."""

from functools import cache, lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.errors import one_line
from game.files import PROGRAM
from scenes.ui.colours import GRAPHITE, Colour

SMALLEST = 18
"""The smallest size used, in layout units: its capitals are 12 pixels high at 1280 × 720."""

_LONGEST = 600


@cache
def _font_file() -> bytes:
    return (PROGRAM / "assets" / "fonts" / "Pangolin-Regular.ttf").read_bytes()


@lru_cache(maxsize=32)
def font(pixels: int) -> pygame.Font:
    return pygame.Font(BytesIO(_font_file()), max(pixels, 4))  # from memory, so that no path can fail


@lru_cache(maxsize=256)
def line(text: str, pixels: int, colour: Colour = GRAPHITE) -> Surface:
    """One line of text. The surface is shared: copy it before changing it."""
    return exactly(one_line(text[:_LONGEST]), pixels, colour)


def exactly(text: str, pixels: int, colour: Colour = GRAPHITE) -> Surface:
    """A line that holds no control characters, with every space kept."""
    try:
        return font(pixels).render(text, True, colour)
    except pygame.error:  # nothing but signs that have no width
        return font(pixels).render(" ", True, colour)


def dots(seconds: float) -> str:
    """What follows the words of a wait."""
    return "." * (1 + int(seconds * 3) % 3)


def leading(pixels: int) -> int:
    return round(pixels * 1.2)


@lru_cache(maxsize=256)
def wrap(text: str, pixels: int, width: int) -> list[str]:
    """`text` in lines of at most `width`. A word that is too long for a line is split. The list is shared."""
    measure, lines = font(pixels).size, [""]
    for word in one_line(text[:_LONGEST]).split(" "):
        if lines[-1] and measure(f"{lines[-1]} {word}")[0] > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
        while len(last := lines[-1]) > 1 and measure(last)[0] > width:
            fits = next((end for end in range(2, len(last)) if measure(last[:end])[0] > width), len(last)) - 1
            lines[-1:] = last[:fits], last[fits:]
    return lines


def shorten(lines: list[str], room: int) -> list[str]:
    """The first `room` lines, ending in an ellipsis."""
    return [*lines[: room - 1], lines[room - 1][:-2] + "…"]


def write(
    surface: Surface,
    text: str,
    box: Rect,
    size: int,
    scale: float,
    colour: Colour = GRAPHITE,
    across: float = 0,
    down: float = 0.5,
) -> Rect:
    """Write inside `box`, smaller if need be, and return the place used.

    `across` and `down` align the text: 0 to the left or top, 1 to the right or bottom.
    """
    while True:
        pixels = round(size * scale)
        lines, room = wrap(text, pixels, box.width), max(1, box.height // leading(pixels))
        if len(lines) <= room or size <= SMALLEST:
            break
        size = max(SMALLEST, size - 2)
    if len(lines) > room:
        lines = shorten(lines, room)
    top = box.top + (box.height - len(lines) * leading(pixels)) * down
    used = []
    for number, words in enumerate(lines):
        image = line(words, pixels, colour)
        place = image.get_rect(left=box.left + round((box.width - image.width) * across))
        place.centery = round(top + (number + 0.5) * leading(pixels))
        surface.blit(image, place)
        used.append(place)
    return used[0].unionall(used[1:])
