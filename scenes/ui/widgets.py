"""Buttons and their hand-drawn images.

A label is part of the image. Given to pygame_gui, it would pass through its translation look-up, and
would be neither wrapped nor shrunk to fit.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIElement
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


def _look(normal: Surface, state: str, rise: int) -> Surface:
    """A button's picture in one of pygame_gui's states. Its alpha is premultiplied. Hovering raises it."""
    image = normal if state == "normal" else normal.copy()
    if state == "hovered":
        image.scroll(0, -rise)
    elif state == "selected":
        image.fill((228, 228, 228), special_flags=pygame.BLEND_RGB_MULT)
    elif state == "disabled":
        image.fill((120, 120, 120, 120), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def set_images(button: UIButton, image: Surface, rise: int) -> None:
    """Give one of pygame_gui's own buttons its image for each state, to show from its next rebuild."""
    normal = image.premul_alpha()
    for state in ("normal", "hovered", "selected", "disabled"):
        setattr(button, f"{state}_images", [_look(normal, state, rise)])


class Button(UIElement):
    """A button whose `image` is larger than `area`, the part that can be pressed.

    It holds its picture and that of its present state. pygame_gui's own would hold some twenty copies.
    """

    def __init__(
        self, ui: UIManager, key: str, area: Rect, image: Surface, command: Callback, label: Text = ""
    ) -> None:
        self.key, self.label, self.area, self.press = key, label, area, command
        super().__init__(image.get_rect(center=area.center), ui, None, starting_height=1, layer_thickness=1)
        self.held = False
        self._state = "normal"
        self.image = self._normal = image.premul_alpha()

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return self.area.collidepoint(hover_x, hover_y)

    def process_event(self, event: pygame.Event) -> bool:
        """It is pressed when the mouse goes down on it and lets go on it."""
        clicks = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if not clicks or event.button != pygame.BUTTON_LEFT:
            return False
        position = self.ui_manager.calculate_scaled_mouse_position(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.held = self.is_enabled and self.hover_point(*position)
            return self.hover_point(*position)
        was_held, self.held = self.held, False
        if was_held and self.rect.collidepoint(position):
            self.press()
        return was_held

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        self._show_state()

    def _show_state(self) -> None:
        usable = "selected" if self.held else "hovered" if self.hovered else "normal"
        if (state := usable if self.is_enabled else "disabled") != self._state:
            self._state, self.image = state, _look(self._normal, state, max(1, self.area.height // 40))

    @property
    def at_rest(self) -> Surface:
        """Its picture while the mouse is elsewhere."""
        return _look(self._normal, "normal" if self.is_enabled else "disabled", 0)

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
