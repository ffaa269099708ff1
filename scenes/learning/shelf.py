"""A row of the Learn page: lessons or puzzles as snapshots along a road."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.learning.exercise import Exercise
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites.marks import badge
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.learning.pictures import draw_road, snapshot, tick

LEFT, WIDTH = 74, 846
_FEWEST_PLACES, _WIDEST = 7, 86
_TILTS = (-3, 2, -2, 3, -1, 2, -3)


@dataclass
class Shelf:
    """It shows `capacity` exercises at a time, from `first`. Lengths are in layout units."""

    key: str
    exercises: Sequence[Exercise]
    top: float
    capacity: int
    height: float = 76
    first: int = 0

    @property
    def shown(self) -> Sequence[Exercise]:
        return self.exercises[self.first : self.first + self.capacity]

    @property
    def has_pages(self) -> bool:
        return len(self.exercises) > self.capacity

    @property
    def pitch(self) -> float:
        """From one picture to the next."""
        return WIDTH / max(_FEWEST_PLACES, min(self.capacity, len(self.exercises)))

    def turn_page(self) -> None:
        onward = self.first + self.capacity
        self.first = onward if onward < len(self.exercises) else 0

    def turn_to(self, exercise: Exercise) -> None:
        self.first = self.exercises.index(exercise) // self.capacity * self.capacity

    def column(self, viewport: Viewport, exercise: Exercise, below: float, height: float) -> Rect:
        """A box as wide as an exercise's share of the row, which begins `below` the row's top."""
        left = LEFT + self.shown.index(exercise) * self.pitch
        return viewport.rect(left, self.top + below, self.pitch, height)

    def place(self, viewport: Viewport, exercise: Exercise) -> Rect:
        gap = max(12, self.pitch - _WIDEST)
        return self.column(viewport, exercise, 0, self.height).inflate(-viewport.px(gap), 0)

    def paint_road(self, theme: Theme, surface: Surface, viewport: Viewport, done: Container[str]) -> None:
        for one, onward in pairwise(self.shown):
            start, end = self.place(viewport, one).midright, self.place(viewport, onward).midleft
            draw_road(theme, surface, Vector2(start), Vector2(end), viewport.scale, one.key in done)

    def paint_picture(
        self, theme: Theme, surface: Surface, viewport: Viewport, exercise: Exercise, number: int, done: bool
    ) -> None:
        place, px, scale = self.place(viewport, exercise), viewport.px, viewport.scale
        picture = snapshot(theme, exercise, place.size, scale, _TILTS[number % len(_TILTS)])
        surface.blit(*placed(picture, place.center))
        tag = badge(theme, str(number), px(text.SMALLEST + 2), colours.WHITE)
        surface.blit(tag, tag.get_rect(bottomleft=(place.left - px(3), place.bottom + px(3))))
        if done:
            surface.blit(*placed(tick(theme, px(30)), (place.right - px(9), place.top + px(9))))
