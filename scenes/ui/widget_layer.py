"""The top scene's widgets: our buttons, and any sliders or text field, which are pygame_gui's."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from scenes import late
from scenes.graphics.window import Window
from scenes.ui.widgets import Button

if TYPE_CHECKING:
    from scenes.ui import widget_manager
else:
    widget_manager = late.module("scenes.ui.widget_manager")


class WidgetLayer:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._buttons: list[Button] = []
        """The later lie over the earlier."""
        self._manager: widget_manager.WidgetManager | None = None
        self._manager_in_use = False

    @property
    def manager(self) -> "widget_manager.WidgetManager":
        """pygame_gui's, which holds 5 MB, and so is kept only while a widget needs it."""
        self._manager_in_use = True
        self._manager = self._manager or widget_manager.WidgetManager(self._window)
        return self._manager

    def add(self, button: Button) -> Button:
        self._buttons.append(button)
        return button

    def set_window_resolution(self, size: tuple[int, int]) -> None:
        if self._manager:
            self._manager.set_window_resolution(size)

    def clear_and_reset(self) -> None:
        self._buttons, self._manager_in_use = [], False
        if self._manager:
            self._manager.clear_and_reset()  # type: ignore[no-untyped-call]

    def process_events(self, event: pygame.Event) -> None:
        if self._manager and self._manager.process_events(event):
            return
        if (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button == pygame.BUTTON_LEFT
        ):
            position, down = self._window.locate(event.pos), event.type == pygame.MOUSEBUTTONDOWN
            for button in reversed(self._buttons):
                if button.hold(position) if down else button.let_go(position):
                    return

    def update(self, seconds: float) -> None:
        if self._manager:
            self._manager.update(seconds)  # even if it is about to go, to put the mouse's pointer right
            if not self._manager_in_use:
                self._manager.close()
                self._manager = None
        mouse = self._window.locate(pygame.mouse.get_pos())
        under = next((one for one in reversed(self._buttons) if one.area.collidepoint(mouse)), None)
        for button in self._buttons:
            button.hover(button is under)

    def draw_ui(self, surface: Surface) -> None:
        surface.fblits([(one.image, one.rect) for one in self._buttons], pygame.BLEND_PREMULTIPLIED)
        if self._manager:
            self._manager.draw_ui(surface)
