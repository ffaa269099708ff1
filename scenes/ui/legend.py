"""The strip that says what the buttons of the device last used do."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface

from game.core.i18n import Text, lazy
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache
from scenes.input.bindings import input_label
from scenes.input.devices import Devices
from scenes.input.families import XBOX
from scenes.ui.pad_symbols import SYMBOLS, pad_symbol

Entries = tuple[tuple[str, Text], ...]
"""Pairs of input ids, which are translated when they are drawn, and what those inputs do."""

Legend = Mapping[str, Entries]
"""The entries for each kind of device."""

_MOVE, _CHOOSE, _BACK = lazy("move"), lazy("choose"), lazy("back")
ANYWHERE = (("M", lazy("sound")), ("F11", lazy("full screen")))
MENU: Legend = {
    "mouse": (("Click", _CHOOSE), *ANYWHERE),
    "keys": (("Arrows", _MOVE), ("Enter", _CHOOSE), ("Esc", _BACK), *ANYWHERE),
    "pad": (("Stick", _MOVE), ("A", _CHOOSE), ("B", _BACK)),
}

PAD_COLOURS = {
    "A": colours.GREEN_NOTE,
    "B": colours.PINK_NOTE,
    "X": colours.BLUE_NOTE,
    "Y": colours.YELLOW_NOTE,
}


def joined(legends: Sequence[Legend]) -> Legend:
    return {kind: tuple(entry for legend in legends for entry in legend[kind]) for kind in MENU}


def overriding(first: Legend, rest: Legend) -> Legend:
    """Joined, without the entries of `rest` for inputs that `first` has taken."""
    free = {kind: tuple(entry for entry in rest[kind] if entry[0] not in dict(first[kind])) for kind in MENU}
    return joined([first, free])


def draw_legend(theme: Theme, surface: Surface, viewport: Viewport, legend: Legend, devices: Devices) -> None:
    kind = devices.last_used.kind
    bindings = devices.buttons if kind == "pad" else devices.keys
    entries = tuple(
        (now, str(meaning)) for ids, meaning in legend[kind] if (now := bindings.current_ids(ids))
    )
    pad = kind == "pad"
    image = _strip(theme, entries, viewport.scale, pad, coloured=pad and devices.buttons.family == XBOX)
    if image.width > viewport.size[0]:
        image = pygame.transform.smoothscale_by(image, viewport.size[0] / image.width)
    surface.blit(image, image.get_rect(midbottom=(viewport.size[0] // 2, viewport.size[1] - viewport.px(3))))


@theme_cache(6)
def _strip(theme: Theme, entries: Entries, scale: float, pad: bool, coloured: bool) -> Surface:
    pixels, height, gap = round(text.SMALLEST * scale), round(30 * scale), round(7 * scale)
    image, left = clear((1900 * scale, height), theme[colours.SHADOW]), 2 * gap
    image.fill((*theme[colours.SHADOW], 190))
    for ids, meaning in entries:
        words = text.line(theme, meaning, pixels, colours.WHITE)
        badge = Rect(left, 3 * scale, 0, 24 * scale)
        for part in ids.split(" ") if SYMBOLS.keys() & ids.split(" ") else [ids]:
            if part in SYMBOLS:
                badge = image.blit(pad_symbol(part, round(24 * scale)), badge.topright)
                continue
            name = text.line(theme, input_label(part), pixels, colours.BLACK)
            badge = Rect(badge.topright, (max(name.width + 2 * gap, 24 * scale), 24 * scale))
            colour = PAD_COLOURS.get(part, colours.WHITE) if coloured else colours.WHITE
            pygame.draw.rect(image, theme[colour], badge, border_radius=round((12 if pad else 5) * scale))
            image.blit(name, name.get_rect(center=badge.center))
        left = image.blit(words, words.get_rect(midleft=(badge.right + gap, badge.centery))).right + 3 * gap
    strip = clear((min(left - gap, image.width), height))
    pygame.draw.rect(strip, colours.WHITE, strip.get_rect(), border_radius=gap)
    strip.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return strip
