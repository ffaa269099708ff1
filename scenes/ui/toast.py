"""A short notice at the top of the window, over any scene."""

from pygame import Surface

from game.core.i18n import Text
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.surfaces import fade
from scenes.graphics.theme import Theme
from scenes.ui.widgets import note_face


class Toast:
    def __init__(self, words: str = "") -> None:
        self.show(words)

    def show(self, words: Text) -> None:
        self.words = words = str(words)
        self._left = min(12, 1.2 + len(words) / 15) if words else 0.0

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, theme: Theme, surface: Surface, viewport: Viewport) -> None:
        if self._left > 0:
            width = text.line(theme, self.words, viewport.px(text.enlarged(theme, 22))).width + viewport.px(
                48
            )
            size = (
                (width, viewport.px(40))
                if width < viewport.px(1200)
                else (viewport.px(1200), viewport.px(74))
            )
            note = note_face(theme, self.words, size, viewport.scale, colours.BLUE_NOTE, 22)
            fade(surface, note, note.get_rect(midtop=(viewport.size[0] // 2, 0)), self._left / 0.3)
