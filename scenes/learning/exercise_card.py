"""The card beside the Learn page, which tells of the lesson or the puzzle that has the focus."""

from functools import partial

from pygame import Rect, Surface

from game.core.i18n import tr, trc
from game.learning.exercise import DIFFICULTIES, Exercise
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.learning.pictures import snapshot, tick

LEFT, TOP, WIDTH = 950, 22, 310
_HEADING, _LARGEST_PICTURE, _LEAST_WORDS = 92, 270, 132


class ExerciseCard:
    def __init__(self, theme: Theme, backdrop: Surface, viewport: Viewport, height: float) -> None:
        self._theme, self._backdrop, self._viewport, self._height = theme, backdrop, viewport, height
        self._write = partial(text.write, theme, backdrop, scale=viewport.scale, across=0.5)
        card = viewport.rect(LEFT, TOP, WIDTH, height)
        paper.index_card(theme, backdrop, card, viewport.scale, heading=_HEADING)
        paper.tape(theme, backdrop, card.midtop, viewport.scale * 0.8)
        self._region = CachedRegion(backdrop, card)

    def _line(self, top: float, height: float) -> Rect:
        return self._viewport.rect(LEFT + 14, TOP + top, WIDTH - 28, height)

    def show(self, exercise: Exercise, number: int, done: bool) -> None:
        self._region.show((exercise.key, done), lambda: self._paint(exercise, number, done))

    def _paint(self, exercise: Exercise, number: int, done: bool) -> None:
        heading = tr("Lesson {number}", number=number)
        if exercise.kind == "puzzle":
            difficulty = DIFFICULTIES[exercise.difficulty]
            heading = tr("Puzzle {number} ({difficulty})", number=number, difficulty=difficulty)
        self._write(heading, self._line(16, 28), 21, colour=colours.FAINT)
        self._write(exercise.title, self._line(42, 48), 36)
        side = min(_LARGEST_PICTURE, self._height - _HEADING - _LEAST_WORDS - 24)
        self._paint_picture(exercise, self._line(_HEADING + 16, side), done)
        top = _HEADING + side + 24
        if exercise.idea:
            used = self._write(tr("Theme: {theme}", theme=exercise.idea.title), self._line(top, 34), 24)
            paper.highlight(self._theme, self._backdrop, used.inflate(self._viewport.px(20), 0))
            top += 36
        box = self._line(top, self._height - top - 8)
        self._write(self._summary(exercise, box), box, 22)

    def _summary(self, exercise: Exercise, box: Rect) -> str:
        """The first task's words: as many of its sentences as there is room for."""
        sentences = trc("lesson", exercise.steps[0].say).split(". ")
        pixels = self._viewport.px(20)
        for count in range(len(sentences), 0, -1):
            words = ". ".join(sentences[:count]) + "." * (count < len(sentences))
            if len(text.wrap(self._theme, words, pixels, box.width)) * text.leading(pixels) <= box.height:
                break
        return words

    def _paint_picture(self, exercise: Exercise, box: Rect, done: bool) -> None:
        px = self._viewport.px
        picture = snapshot(self._theme, exercise, (px(262), box.height), self._viewport.scale, -1.5)
        self._backdrop.blit(*placed(picture, box.center))
        if done:
            self._backdrop.blit(*placed(tick(self._theme, px(52)), (box.right - px(22), box.top + px(16))))
