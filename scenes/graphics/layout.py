"""Screens are laid out in the units of a 1280 × 720 window, and drawn in real pixels."""

from msgspec import Struct
from pygame import Rect

DESIGN_SIZE = (1280, 720)
SMALLEST_SIZE = (800, 450)
LARGEST_SIZE = (7680, 4320)
_WIDEST, _TALLEST = 6, 2.5
"""The most that one side may be, as a multiple of the other."""


def picture_size(window: tuple[int, int]) -> tuple[int, int]:
    """The size to draw at, for a window of any size. Usually it is the window's own."""
    width, height = max(1, window[0]), max(1, window[1])
    width, height = min(width, round(height * _WIDEST)), min(height, round(width * _TALLEST))
    zoom = max(1, SMALLEST_SIZE[0] / width, SMALLEST_SIZE[1] / height)
    return min(LARGEST_SIZE[0], round(width * zoom)), min(LARGEST_SIZE[1], round(height * zoom))


class Viewport(Struct, frozen=True):
    """The size in pixels of the picture in the window."""

    size: tuple[int, int]

    @property
    def scale(self) -> float:
        return min(self.size[0] / DESIGN_SIZE[0], self.size[1] / DESIGN_SIZE[1])

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, x: float, y: float, width: float, height: float, across: float = 0.5) -> Rect:
        """A rectangle of the design. In a wider window, `across` is 0 to keep left and 1 to keep right."""
        left = (self.size[0] - self.px(DESIGN_SIZE[0])) * across
        top = (self.size[1] - self.px(DESIGN_SIZE[1])) / 2
        return Rect(round(left) + self.px(x), round(top) + self.px(y), self.px(width), self.px(height))
