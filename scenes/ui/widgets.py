"""Buttons and their hand-drawn images.

A label is part of the image. Given to pygame_gui, it would pass through its translation look-up, and
would be neither wrapped nor shrunk to fit.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame_gui import UIManager
from pygame_gui.elements import UIButton

from game.core.i18n import Text
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear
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


def set_images(button: UIButton, image: Surface, rise: int) -> None:
    """Give a button its image for each state, to show from its next rebuild. Hovering raises it."""
    normal = image.premul_alpha()
    hovered, pressed, disabled = normal.copy(), normal.copy(), normal.copy()
    hovered.scroll(0, -rise)
    pressed.fill((228, 228, 228), special_flags=pygame.BLEND_RGB_MULT)
    disabled.fill((120, 120, 120, 120), special_flags=pygame.BLEND_RGBA_MULT)
    button.normal_images, button.hovered_images = [normal], [hovered]
    button.selected_images, button.disabled_images = [pressed], [disabled]


class Button(UIButton):
    """A button whose `image` is larger than `area`, the part that can be pressed."""

    def __init__(
        self, ui: UIManager, key: str, area: Rect, image: Surface, command: Callback, label: Text = ""
    ) -> None:
        self.key, self.label, self.area, self.press = key, label, area, command
        self._pending: Surface | None = image
        super().__init__(image.get_rect(center=area.center), "", ui, command=lambda: command())

    def rebuild(self) -> None:
        """The base class builds itself as it is made. Setting the images here saves a second build."""
        if self._pending:
            set_images(self, self._pending, max(1, self.area.height // 40))
            self._pending = None
        super().rebuild()  # type: ignore[no-untyped-call]

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return self.area.collidepoint(hover_x, hover_y)

    def allow(self, usable: bool) -> None:
        switch: Callback = self.enable if usable else self.disable
        if usable != self.is_enabled:
            switch()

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
    """Whether a click presses it. Unlike a button it holds no pictures, which for a large card is much."""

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
