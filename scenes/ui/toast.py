"""A short notice over any scene: over the legend, or where the scene has room for it."""

from pygame import Rect, Surface

from game.core.i18n import Text
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import fade, placed
from scenes.graphics.theme import Theme
from scenes.ui.widgets import note_image

_SIZE = 22
_FADING_SECONDS = 0.3


class Toast:
    def __init__(self, words: Text = "") -> None:
        self.show(words)

    def show(self, words: Text) -> None:
        self.words = words = str(words)
        self._seconds_left = min(12, 1.2 + len(words) / 15) if words else 0.0
        redraw.once()

    def update(self, seconds: float) -> None:
        before, self._seconds_left = self._seconds_left, self._seconds_left - seconds
        redraw.moving(before > 0 and self._seconds_left < _FADING_SECONDS)

    def draw(self, theme: Theme, surface: Surface, viewport: Viewport, room: Rect | None = None) -> None:
        if self._seconds_left > 0:
            place = self._place_in(theme, viewport, room) if room else self._place_at_foot(theme, viewport)
            note = note_image(theme, self.words, place.size, viewport.scale, colours.BLUE_NOTE, _SIZE)
            fade(surface, *placed(note, place.center), self._seconds_left / _FADING_SECONDS)

    def _place_at_foot(self, theme: Theme, viewport: Viewport) -> Rect:
        px = viewport.px
        width = text.line(theme, self.words, px(text.enlarged(theme, _SIZE))).width + px(48)
        size = (width, px(36)) if width < px(1200) else (px(1200), px(74))
        return Rect((0, 0), size).move_to(midbottom=(viewport.size[0] // 2, viewport.size[1] - px(2)))

    def _place_in(self, theme: Theme, viewport: Viewport, room: Rect) -> Rect:
        pixels = viewport.px(text.enlarged(theme, _SIZE))
        lines = text.wrap(theme, self.words, pixels, room.width - viewport.px(12))
        height = min(room.height, len(lines) * text.leading(pixels) + viewport.px(24))
        return room.move_to(height=height, bottom=room.bottom)
