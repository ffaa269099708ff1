"""pygame_gui buttons with faces drawn in the boards' hand.

The words are part of each face. Given to pygame_gui, they would pass through its translation
look-up and its markup parser.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface
from pygame_gui import UIManager
from pygame_gui.elements import UIButton

from game.core.i18n import Text
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme

BLEED = 10
"""Layout units round a face's paper, for its shadow."""

_SIGNS = {
    ">": ((-4, -9), (5, 0), (-4, 9)),
    "<": ((4, -9), (-5, 0), (4, 9)),
    "|": ((0, -9), (0, 9)),
    "▶": ((-6, -9), (9, 0), (-6, 9), (-6, -9)),
}


class Button(UIButton):
    """A button whose `face` is larger than `area`, the part that can be pressed."""

    def __init__(
        self,
        ui: UIManager,
        key: str,
        area: Rect,
        face: Surface,
        command: Callable[[], None],
        label: Text = "",
    ) -> None:
        self.key, self.label = key, label
        self.area = area
        self.press = command
        self.face = face.premul_alpha()
        hovered, pressed, disabled = self._states = [self.face.copy() for _ in range(3)]
        hovered.scroll(0, -max(1, area.height // 40))
        pressed.fill((228, 228, 228), special_flags=pygame.BLEND_RGB_MULT)
        disabled.fill((120, 120, 120, 120), special_flags=pygame.BLEND_RGBA_MULT)
        super().__init__(face.get_rect(center=area.center), "", ui, command=lambda: command())

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return self.area.collidepoint(hover_x, hover_y)

    def allow(self, usable: bool) -> None:
        switch: Callable[[], None] = self.enable if usable else self.disable
        if usable != self.is_enabled:
            switch()

    def adjust(self, change: int) -> bool:
        """Whether left and right mean something here."""
        return False

    def _set_any_images_from_theme(self) -> bool:
        hovered, pressed, disabled = self._states
        self.normal_images, self.hovered_images = [self.face], [hovered]
        self.selected_images, self.disabled_images = [pressed], [disabled]
        self.normal_image_positions = self.hovered_image_positions = [(0.5, 0.5)]
        self.selected_image_positions = self.disabled_image_positions = [(0.5, 0.5)]
        return True


class Stepper:
    """A row of a form: a value between two arrow buttons."""

    is_enabled = True

    def __init__(
        self,
        theme: Theme,
        ui: UIManager,
        key: str,
        label: Text,
        area: Rect,
        value: Rect,
        scale: float,
        step: Callable[[int], None],
    ) -> None:
        self.key, self.label = key, label
        self.area = area
        self._step = step
        side = Rect(0, value.top, min(round(38 * scale), area.right - value.right), value.height)
        self.arrows = (
            Button(
                ui,
                f"{key} less",
                side.move_to(right=value.left),
                _arrow_face(theme, side.size, scale, -1),
                lambda: step(-1),
            ),
            Button(
                ui,
                f"{key} more",
                side.move_to(left=value.right),
                _arrow_face(theme, side.size, scale, 1),
                lambda: step(1),
            ),
        )

    def press(self) -> None:
        self._step(1)

    def adjust(self, change: int) -> bool:
        self._step(change)
        return True


@dataclass
class Region:
    """A part of the screen that can have the focus, and that its scene draws and works."""

    key: str
    area: Rect
    press: Callable[[], None]
    step: Callable[[int], None] | None = None
    is_enabled: bool = True
    label: Text = ""

    def adjust(self, change: int) -> bool:
        if self.step:
            self.step(change)
        return self.step is not None


def blank_face(theme: Theme, size: tuple[int, int], scale: float) -> tuple[Surface, Rect]:
    """An empty face for a button of `size`, and the place of its paper."""
    bleed = round(BLEED * scale)
    return clear((size[0] + 2 * bleed, size[1] + 2 * bleed), theme[colours.SHADOW]), Rect(
        (bleed, bleed), size
    )


@lru_cache(96)
def note_face(
    theme: Theme, words: str, size: tuple[int, int], scale: float, colour: Colour, letters: int = 0
) -> Surface:
    """`letters` is the size of the writing, if it should not follow the note's height."""
    face, rect = blank_face(theme, size, scale)
    paper.sticky_note(theme, face, rect, scale, colour, lift=4)
    letters = letters or round(min(40, size[1] / scale * 0.54))
    text.write(theme, face, words, rect.inflate(-12 * scale, 0), letters, scale, across=0.5)
    return face


@lru_cache(24)
def sign_face(theme: Theme, signs: str, size: tuple[int, int], scale: float, colour: Colour) -> Surface:
    """A note with a row of pencilled signs: < and > point, | is a bar, and ▶ plays."""
    face = note_face(theme, "", size, scale, colour).copy()
    pen, (middle, y) = pencil.Pen(colours.GRAPHITE, 3.2 * scale), face.get_rect().center
    for number, sign in enumerate(signs):
        x = middle + (number - (len(signs) - 1) / 2) * 10 * scale
        points = [(x + across * scale, y + down * scale) for across, down in _SIGNS[sign]]
        if sign == "▶":
            pygame.draw.polygon(face, theme[colours.GRAPHITE], points)
        pencil.draw(theme, face, [points], pen)
    return face


@lru_cache(4)
def _arrow_face(theme: Theme, size: tuple[int, int], scale: float, sign: int) -> Surface:
    face = clear(size)
    x, y = face.get_rect().center
    points = [(x + sign * across * scale, y + down * scale) for across, down in _SIGNS[">"]]
    pencil.draw(theme, face, [points], pencil.Pen(colours.GRAPHITE, 3.4 * scale))
    return face
