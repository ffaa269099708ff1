"""The strip that says what the buttons of the device last used do."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.core.i18n import Text
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme
from scenes.input.devices import Devices

Entries = tuple[tuple[str, Text], ...]
"""Pairs of a button and what it does."""

Legend = Mapping[str, Entries]
"""The entries for each kind of device."""

MENU: Legend = {
    "mouse": (("Click", "choose"), ("M", "sound"), ("F11", "full screen")),
    "keys": (
        ("Arrows", "move"),
        ("Enter", "choose"),
        ("Esc", "back"),
        ("M", "sound"),
        ("F11", "full screen"),
    ),
    "pad": (("Stick", "move"), ("A", "choose"), ("B", "back")),
}

_PAD_COLOURS = {
    "A": colours.GREEN_NOTE,
    "B": colours.PINK_NOTE,
    "X": colours.BLUE_NOTE,
    "Y": colours.YELLOW_NOTE,
}


def joined(legends: Sequence[Legend]) -> Legend:
    return {kind: tuple(entry for legend in legends for entry in legend[kind]) for kind in MENU}


def draw_legend(theme: Theme, surface: Surface, viewport: Viewport, legend: Legend, devices: Devices) -> None:
    kind = devices.last_used.kind
    entries = tuple((devices.label(kind, button), str(meaning)) for button, meaning in legend[kind])
    image = _strip(theme, entries, viewport.scale, kind == "pad")
    if image.width > viewport.size[0]:
        image = pygame.transform.smoothscale_by(image, viewport.size[0] / image.width)
    surface.blit(image, image.get_rect(midbottom=(viewport.size[0] // 2, viewport.size[1] - viewport.px(3))))


@lru_cache(6)
def _strip(theme: Theme, entries: Entries, scale: float, pad: bool) -> Surface:
    pixels, height, gap = round(text.SMALLEST * scale), round(30 * scale), round(7 * scale)
    image, left = clear((1900 * scale, height), theme[colours.SHADOW]), 2 * gap
    image.fill((*theme[colours.SHADOW], 190))
    for button, meaning in entries:
        name, words = (
            text.line(theme, button, pixels, colours.BLACK),
            text.line(theme, meaning, pixels, colours.WHITE),
        )
        cap = Rect(left, 3 * scale, max(name.width + 2 * gap, 24 * scale), 24 * scale)
        colour = _PAD_COLOURS.get(button, colours.WHITE) if pad else colours.WHITE
        pygame.draw.rect(image, theme[colour], cap, border_radius=round((12 if pad else 5) * scale))
        image.blit(name, name.get_rect(center=cap.center))
        left = image.blit(words, words.get_rect(midleft=(cap.right + gap, cap.centery))).right + 3 * gap
    strip = clear((min(left - gap, image.width), height))
    pygame.draw.rect(strip, colours.WHITE, strip.get_rect(), border_radius=gap)
    strip.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return strip
