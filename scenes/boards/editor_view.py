"""What the editor needs from a game's view: a picture of a level that may not be playable yet."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.core.editor_tools import Coord, Tool
from game.core.level import L, Level
from scenes.graphics.theme import Theme


class Axes(NamedTuple):
    """Where spots lie on the screen: (0, 0) at `origin`, and one step `east` and `north` from there."""

    origin: Vector2
    east: Vector2
    north: Vector2

    @property
    def cell(self) -> float:
        return self.east.length()

    def at(self, spot: Coord) -> Vector2:
        return self.origin + self.east * spot[0] + self.north * spot[1]

    def spot_at(self, pixel: Point) -> Coord:
        away = (Vector2(pixel) - self.origin) / self.cell**2
        return round(away * self.east), round(away * self.north)


class EditorView(ABC, Generic[L]):
    def of(self, level: Level, tool: Tool | None = None) -> "EditorView[Any]":
        """The view that shows a level or a formation while a tool is in hand, or else as a thumbnail."""
        return self

    def paint_beside(self, theme: Theme, surface: Surface, area: Rect, scale: float, level: L) -> None:
        """Paint what goes on the card, in the room below the settings."""
        return

    @abstractmethod
    def paint(self, theme: Theme, surface: Surface, sheet: Rect, area: Rect, scale: float, level: L) -> Axes:
        """Rule the blank paper at `sheet`, and paint the level in `area`."""

    @abstractmethod
    def icon(self, theme: Theme, tool: Tool, size: int) -> Surface:
        """A square picture of a tool."""
