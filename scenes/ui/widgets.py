"""Buttons and their hand-drawn images.

A label is part of the image. Given to pygame_gui, it would pass through its translation look-up, and
would be neither wrapped nor shrunk to fit.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.core.i18n import Text
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import Sprite, clear
from scenes.graphics.theme import Theme, theme_cache

Callback = Callable[[], None]

BLEED = 10
"""Layout units round a button's paper, for its shadow."""

_ICONS = {
    ">": ((-4, -9), (5, 0), (-4, 9)),
    "<": ((4, -9), (-5, 0), (4, 9)),
    "|": ((0, -9), (0, 9)),
    "▶": ((-6, -9), (9, 0), (-6, 9), (-6, -9)),
}


def look(normal: Surface, state: str, rise: int) -> Surface:
    """A button's picture in one of pygame_gui's states. Its alpha is premultiplied. Hovering raises it."""
    image = normal if state == "normal" else normal.copy()
    if state == "hovered":
        image.scroll(0, -rise)
    elif state == "selected":
        image.fill((228, 228, 228), special_flags=pygame.BLEND_RGB_MULT)
    elif state == "disabled":
        image.fill((120, 120, 120, 120), special_flags=pygame.BLEND_RGBA_MULT)
    return image


class Button:
    """A button whose `image` is larger than `area`, the part that can be pressed.

    It holds its picture and that of its present state. pygame_gui's own would hold some twenty copies.
    """

    def __init__(self, key: str, area: Rect, image: Surface, command: Callback, label: Text = "") -> None:
        self.key, self.label, self.area, self.press = key, label, area, command
        self.rect = image.get_rect(center=area.center)
        self.is_enabled, self.hovered, self.held = True, False, False
        self._state = "normal"
        self.image = self._normal = image.premul_alpha()

    def hold(self, mouse: Point) -> bool:
        """Whether the mouse has gone down on it."""
        self.held = self.is_enabled and self.area.collidepoint(mouse)
        return self.area.collidepoint(mouse)

    def let_go(self, mouse: Point) -> bool:
        """Whether it was held. It is pressed if the mouse is still on it."""
        was_held, self.held = self.held, False
        if was_held and self.rect.collidepoint(mouse):
            self.press()
        return was_held

    def hover(self, hovered: bool) -> None:
        self.hovered = hovered
        self._show_state()

    def _show_state(self) -> None:
        usable = "selected" if self.held else "hovered" if self.hovered else "normal"
        if (state := usable if self.is_enabled else "disabled") != self._state:
            self._state, self.image = state, look(self._normal, state, max(1, self.area.height // 40))
            redraw.once()

    @property
    def at_rest(self) -> Sprite:
        """Its picture while the mouse is elsewhere."""
        return Sprite(look(self._normal, "normal" if self.is_enabled else "disabled", 0), self.rect)

    def allow(self, usable: bool) -> None:
        self.is_enabled, self.held = usable, self.held and usable
        self._show_state()

    def adjust(self, change: int) -> bool:
        """Whether left and right mean something here."""
        return False


@dataclass
class Region:
    """A part of the screen that can have the focus, and whose scene draws it."""

    key: str
    area: Rect
    press: Callback
    step: Callable[[int], None] | None = None
    is_enabled: bool = True
    label: Text = ""
    arrows: Sequence[Button] = ()
    """For a row of a form: the buttons that step its value."""
    clickable: bool = False
    """Whether a click presses it. Unlike a button it holds no picture."""

    def adjust(self, change: int) -> bool:
        if self.step:
            self.step(change)
        return self.step is not None


def blank_image(theme: Theme, size: tuple[int, int], scale: float) -> tuple[Surface, Rect]:
    """An empty image for a button of `size`, and the place of its paper."""
    bleed = round(BLEED * scale)
    rect = Rect((bleed, bleed), size)
    return clear(rect.inflate(2 * bleed, 2 * bleed).size, theme[colours.SHADOW]), rect


@theme_cache(96)
def note_image(
    theme: Theme, words: str, size: tuple[int, int], scale: float, colour: Colour, font_size: int = 0
) -> Surface:
    """Without a `font_size`, the writing follows the note's height."""
    image, rect = blank_image(theme, size, scale)
    paper.sticky_note(theme, image, rect, scale, colour, lift=4)
    font_size = font_size or round(min(40, size[1] / scale * 0.54))
    text.write(theme, image, words, rect.inflate(-12 * scale, 0), font_size, scale, across=0.5)
    return image


@theme_cache(24)
def icon_image(theme: Theme, icons: str, size: tuple[int, int], scale: float, colour: Colour) -> Surface:
    """A note with a row of pencilled icons: < and > point, | is a bar, and ▶ plays."""
    image = note_image(theme, "", size, scale, colour).copy()
    pen, (middle, y) = pencil.Pen(colours.GRAPHITE, 3.2 * scale), image.get_rect().center
    for number, icon in enumerate(icons):
        x = middle + (number - (len(icons) - 1) / 2) * 10 * scale
        points = [(x + across * scale, y + down * scale) for across, down in _ICONS[icon]]
        if icon == "▶":
            pygame.draw.polygon(image, theme[colours.GRAPHITE], points)
        pencil.draw(theme, image, [points], pen)
    return image


@theme_cache(4)
def arrow_image(theme: Theme, size: tuple[int, int], scale: float, direction: int) -> Surface:
    image = clear(size)
    x, y = image.get_rect().center
    points = [(x + direction * across * scale, y + down * scale) for across, down in _ICONS[">"]]
    pencil.draw(theme, image, [points], pencil.Pen(colours.GRAPHITE, 3.4 * scale))
    return image
