"""pygame_gui's manager, for our window."""

from pygame_gui import UIManager
from pygame_gui.core.utility import set_default_manager

from game.storage.files import INSTALL_DIR
from scenes.graphics.window import Window


class WidgetManager(UIManager):
    def __init__(self, window: Window) -> None:
        self._window = window
        widgets = INSTALL_DIR / "assets" / "themes" / "widgets.json"
        super().__init__(window.surface.size, widgets, enable_live_theme_updates=False)

    def close(self) -> None:
        set_default_manager(None)  # or pygame_gui would hold on to the first one for ever

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        x, y = self._window.locate(position)
        return int(x), int(y)
