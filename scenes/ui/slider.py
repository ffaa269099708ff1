"""pygame_gui's slider, as a note on a pencilled track with its value beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame_gui import UIManager
from pygame_gui.elements import UIHorizontalSlider

from game.core.i18n import Text, tr
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.ui.widgets import icon_image, look


class SliderRow(NamedTuple):
    """A percentage. `change` gets each new value, and `commit` follows a step or the end of a drag."""

    key: str
    label: Text
    values: range
    value: int
    change: Callable[[int], None]
    commit: Callable[[], None]


class Slider(UIHorizontalSlider):
    def __init__(
        self,
        theme: Theme,
        ui: UIManager,
        row: SliderRow,
        area: Rect,
        box: Rect,
        backdrop: Surface,
        scale: float,
    ) -> None:
        """`area` is the whole row. The track and the value are drawn in `box` of the backdrop."""
        self.key, self.label, self.area, self.value = row.key, row.label, area, row.value
        self._theme, self._row, self._box, self._backdrop, self._scale = theme, row, box, backdrop, scale
        self._region, self._dragged = CachedRegion(backdrop, box), False
        image = icon_image(theme, "|", (round(20 * scale), round(32 * scale)), scale, colours.YELLOW_NOTE)
        place = Rect(box.left, 0, box.width - 68 * scale, image.height).move_to(centery=box.centery)
        self._track = Rect(place.left + image.width // 2, box.centery, place.width - image.width, 0)
        super().__init__(place, float(row.value), (row.values[0], row.values[-1]), ui)
        assert self.sliding_button
        self.knob, self.sliding_button_width = self.sliding_button, image.width
        self.rebuild()  # type: ignore[no-untyped-call]
        self.knob.set_hold_range(backdrop.size)
        for state in ("normal", "hovered", "selected", "disabled"):
            setattr(self.knob, f"{state}_images", [look(image.premul_alpha(), state, 1)])
        self.knob.rebuild()
        self._region.show(self.value, self._draw)

    @property
    def at_rest(self) -> Sprite:
        return Sprite(self.knob.normal_images[0], Rect(self.knob.rect))

    def press(self) -> None:
        self.adjust(1)

    def adjust(self, change: int) -> bool:
        self._set(self.value + change * self._row.values.step)
        self._commit()
        return True

    def process_event(self, event: pygame.Event) -> bool:
        """A press on the track brings the knob there, and grabs it."""
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        x, y = self.ui_manager.calculate_scaled_mouse_position(event.pos)
        if not self.hover_point(x, y):
            return False
        low, high = self.value_range
        self.set_current_value(pygame.math.lerp(low, high, (x - self._track.left) / self._track.width))
        self._drag()
        return self.knob.process_event(event)

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        if self.knob.held:
            self._drag()
        elif self._dragged:
            self._commit()

    def kill(self) -> None:
        if self._dragged:  # the screen is closed or laid out again during a drag
            self._commit()
        super().kill()  # type: ignore[no-untyped-call]

    def _drag(self) -> None:
        self._dragged = True
        self._set(self.get_current_value())

    def _set(self, wanted: float) -> None:
        if (value := min(self._row.values, key=lambda value: abs(value - wanted))) != self.value:
            self.value = value
            self._row.change(value)
            self._region.show(value, self._draw)

    def _commit(self) -> None:
        self._dragged = False
        self.set_current_value(self.value)
        self._row.commit()

    def _draw(self) -> None:
        theme, backdrop, scale, values = self._theme, self._backdrop, self._scale, self._row.values
        (left, y), right = self._track.topleft, self._track.right
        x_of = partial(pygame.math.remap, values[0], values[-1], left, right)
        ticks = [((x, y - 5 * scale), (x, y + 5 * scale)) for x in map(x_of, values)]
        pencil.draw(theme, backdrop, [((left, y), (right, y)), *ticks], pencil.Pen(colours.FAINT, 2 * scale))
        filled = (left - 4 * scale, y), (x_of(self.value), y)
        pencil.draw(theme, backdrop, [filled], pencil.Pen(colours.BLUE, 5.5 * scale))
        words = tr("{percent}%", percent=self.value)
        beside = Rect(self.rect.right - 2 * scale, self._box.top, 64 * scale, self._box.height)
        text.write(theme, backdrop, words, beside, 22, scale, across=1)
