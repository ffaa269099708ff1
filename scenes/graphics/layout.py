"""Screens are laid out in the units of a 1280 × 720 window, and drawn in real pixels."""

from dataclasses import dataclass

from pygame import Rect

DESIGN_SIZE = (1280, 720)
SMALLEST_SIZE = (960, 540)


@dataclass(frozen=True)
class Viewport:
    """A window's size in pixels."""

    size: tuple[int, int]

    @property
    def scale(self) -> float:
        return max(0.25, min(self.size[0] / DESIGN_SIZE[0], self.size[1] / DESIGN_SIZE[1]))

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, x: float, y: float, width: float, height: float, across: float = 0.5) -> Rect:
        """A rectangle of the design. In a wider window, `across` is 0 to keep left and 1 to keep right."""
        left = (self.size[0] - self.px(DESIGN_SIZE[0])) * across
        top = (self.size[1] - self.px(DESIGN_SIZE[1])) / 2
        return Rect(round(left) + self.px(x), round(top) + self.px(y), self.px(width), self.px(height))
