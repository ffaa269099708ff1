"""A short notice at the top of the window, over any scene."""

from pygame import Surface

from game.core.i18n import Text
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.surfaces import fade
from scenes.graphics.theme import Theme
from scenes.ui.widgets import note_image


class Toast:
    def __init__(self, words: Text = "") -> None:
        self.show(words)

    def show(self, words: Text) -> None:
        self.words = words = str(words)
        self._seconds_left = min(12, 1.2 + len(words) / 15) if words else 0.0

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def draw(self, theme: Theme, surface: Surface, viewport: Viewport) -> None:
        if self._seconds_left > 0:
            px = viewport.px
            width = text.line(theme, self.words, px(text.enlarged(theme, 22))).width + px(48)
            size = (width, px(40)) if width < px(1200) else (px(1200), px(74))
            note = note_image(theme, self.words, size, viewport.scale, colours.BLUE_NOTE, 22)
            fade(surface, note, note.get_rect(midtop=(viewport.size[0] // 2, 0)), self._seconds_left / 0.3)
