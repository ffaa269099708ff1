"""Handwriting. All text on screen comes through here, so a name from a file is only ever text."""

from contextlib import suppress
from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.core.errors import one_line
from game.storage.files import INSTALL_DIR
from scenes.graphics.colours import GRAPHITE, Colour
from scenes.graphics.theme import LOOK, themed

SMALLEST = 18
"""The smallest size used, in layout units: its capitals are 12 pixels high at 1280 × 720."""

_LONGEST = 600


@themed(1)
def _font_file() -> bytes:
    """The theme's, or the handwriting if it has none that can be used."""
    with suppress(OSError, pygame.error):
        if LOOK.theme.style.font:
            data = (LOOK.theme.folder / LOOK.theme.style.font).read_bytes()
            pygame.Font(BytesIO(data), SMALLEST).render("H", True, GRAPHITE)
            return data
    return (INSTALL_DIR / "assets" / "fonts" / "Pangolin-Regular.ttf").read_bytes()


@themed(32)
def font(pixels: int) -> pygame.Font:
    return pygame.Font(BytesIO(_font_file()), max(pixels, 4))  # from memory, so that no path can fail


def enlarged(size: int) -> int:
    """With larger text, small writing starts a quarter larger, and keeps as much of that as fits."""
    return max(size, min(34, round(size * 1.25))) if LOOK.larger_text else size


@themed(256)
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


@themed(256)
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
    usual, size = size, enlarged(size)
    while size > usual and (
        len(wrap(text, round(size * scale), box.width)) * leading(round(size * scale))
        > box.height + 2 * scale
        or max(font(round(size * scale)).size(word)[0] for word in one_line(text[:_LONGEST]).split(" "))
        > box.width
    ):
        size -= 1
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
