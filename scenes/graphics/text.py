"""Handwriting. All text on screen comes through here, so a name from a file is only ever text."""

from contextlib import suppress
from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.core.errors import one_line
from game.core.i18n import Text
from game.storage.files import INSTALL_DIR
from scenes.graphics.colours import GRAPHITE, Colour
from scenes.graphics.lettering import Lettering
from scenes.graphics.theme import Theme, theme_cache

SMALLEST = 18
"""The smallest size used, in layout units: its capitals are 12 pixels high at 1280 × 720."""

_LONGEST = 600


@theme_cache(1, lasting=True)
def _font_file(theme: Theme) -> bytes:
    """The theme's, or the handwriting if it has none that can be used."""
    with suppress(OSError, pygame.error):
        if theme.style.font:
            data = (theme.source.folder / theme.style.font).read_bytes()
            pygame.Font(BytesIO(data), SMALLEST).render("H", True, "black")
            return data
    return (INSTALL_DIR / "assets" / "fonts" / "Pangolin-Regular.ttf").read_bytes()


@theme_cache(32, lasting=True)
def font(theme: Theme, pixels: int, typed: bool = False) -> Lettering:
    """`typed` is for lines that are wholly a player's own words."""
    return Lettering(_font_file(theme), pixels, typed)  # from memory, so that no path can fail


def enlarged(theme: Theme, size: int) -> int:
    """With larger text, small writing starts a quarter larger, and keeps as much of that as fits."""
    return max(size, min(34, round(size * 1.25))) if theme.larger_text else size


def line(theme: Theme, text: Text, pixels: int, colour: Colour = GRAPHITE) -> Surface:
    """One line of text. The surface is shared: copy it before changing it."""
    return _render(theme, str(text), pixels, colour)


@theme_cache(256)
def _render(theme: Theme, text: str, pixels: int, colour: Colour) -> Surface:
    return font(theme, pixels).render(one_line(text[:_LONGEST]), theme[colour])


def dots(seconds: float) -> str:
    """One to three dots, to follow a message such as "Waiting" while time passes."""
    return "." * (1 + int(seconds * 3) % 3)


def leading(pixels: int) -> int:
    return round(pixels * 1.2)


@theme_cache(256)
def wrap(theme: Theme, text: str, pixels: int, width: int) -> list[str]:
    """`text` in lines of at most `width`. A word that is too long for a line is split. The list is shared."""
    measure, lines = font(theme, pixels).width, [""]
    if measure(text := one_line(text[:_LONGEST])) <= width:
        return [text]
    for word in text.split(" "):
        if lines[-1] and measure(longer := f"{lines[-1]} {word}") <= width:
            lines[-1] = longer
            continue
        lines = [*filter(None, lines), word]
        while len(last := lines[-1]) > 1 and measure(last) > width:
            fits = next((end for end in range(2, len(last)) if measure(last[:end]) > width), len(last)) - 1
            lines[-1:] = last[:fits], last[fits:]
    return lines


def shorten(lines: list[str], room: int) -> list[str]:
    """The first `room` lines, ending in an ellipsis."""
    return [*lines[: room - 1], lines[room - 1][:-2] + "…"]


def _overflows(theme: Theme, text: str, pixels: int, width: int, height: float) -> bool:
    widest = max(font(theme, pixels).width(word) for word in one_line(text[:_LONGEST]).split(" "))
    return widest > width or len(wrap(theme, text, pixels, width)) * leading(pixels) > height


def write(
    theme: Theme,
    surface: Surface,
    text: Text,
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
    text, usual, size = str(text), size, enlarged(theme, size)
    while size > usual and _overflows(theme, text, round(size * scale), box.width, box.height + 2 * scale):
        size -= 1
    while True:
        pixels = round(size * scale)
        lines, room = wrap(theme, text, pixels, box.width), max(1, box.height // leading(pixels))
        if len(lines) <= room or size <= SMALLEST:
            break
        size = max(SMALLEST, size - 2)
    if len(lines) > room:
        lines = shorten(lines, room)
    top = box.top + (box.height - len(lines) * leading(pixels)) * down
    used = []
    for number, words in enumerate(lines):
        image = line(theme, words, pixels, colour)
        place = image.get_rect(left=box.left + round((box.width - image.width) * across))
        place.centery = round(top + (number + 0.5) * leading(pixels))
        surface.blit(image, place)
        used.append(place)
    return used[0].unionall(used[1:])
