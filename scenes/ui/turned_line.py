"""A text field's line while it has Hebrew or Arabic in it, which pygame_gui's caret cannot follow."""

from collections.abc import Iterator

from pygame import Rect, Surface

from scenes.graphics import bidi
from scenes.graphics.colours import RGB
from scenes.graphics.lettering import Lettering


class TurnedLine:
    def __init__(self, font: Lettering, words: str, box: Rect, colour: RGB) -> None:
        self._box, self._rendered = box, font.render(words, colour)
        self._spans = font.spans(words)
        self._carets = [self._spans[0][0], *(end for _, end in self._spans)]
        self._height, self._thickness = font.height, max(2, font.pixels // 12)
        self._left = box.left
        self.from_right = min(bidi.levels(words, typed=True)) > 0

    def _strip(self, left: int, width: int) -> Rect:
        return Rect(self._left + left, 0, width, self._height).move_to(centery=self._box.centery)

    def caret(self, index: int) -> Rect:
        return self._strip(self._carets[index], self._thickness)

    def index_at(self, x: float) -> int:
        return min(range(len(self._carets)), key=lambda index: abs(self.caret(index).left - x))

    def scroll_to(self, index: int) -> None:
        caret = self.caret(index)
        self._left += caret.clamp(self._box).left - caret.left

    def swipes(self, start: int, end: int) -> Iterator[Rect]:
        """The places of a selection, which need not be in one piece."""
        joined: list[list[int]] = []
        for left, right in sorted(map(sorted, self._spans[start:end])):
            if joined and left <= joined[-1][1]:
                joined[-1][1] = max(right, joined[-1][1])
            else:
                joined.append([left, right])
        return (self._strip(left, right - left) for left, right in joined)

    def draw(self, surface: Surface) -> None:
        surface.blit(self._rendered, self._rendered.get_rect(midleft=(self._left, self._box.centery)))
