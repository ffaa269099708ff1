"""A game's lessons and puzzles, with a tick on each that is done."""

from functools import partial
from math import ceil

from pygame import Rect

from game.core.game import Game
from game.core.i18n import lazy, tr, trn
from game.learning.course import course
from game.learning.exercise import Exercise
from scenes.boards.thumbnails import left_out
from scenes.framework.context import Context
from scenes.framework.routes import ToRound
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import placed
from scenes.learning.exercise import ExerciseScene
from scenes.ui.widgets import note_image

_COLUMNS, _PUZZLES_A_PAGE, _LESSONS_A_PAGE = 6, 36, 12
_TICK = (-22, 12), (-14, 22), (2, -2)


def first_lessons(context: Context, game: Game, then: ToRound | None = None) -> Scene:
    lessons = course(game, "lesson").exercises
    return ExerciseScene(context, lessons[0], lessons[1:], then) if lessons else CourseScene(context, game)


class CourseScene(Scene):
    return_label = lazy("Lessons")
    draws_in_build = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game
        (self.lessons, problems), (self.puzzles, more) = course(game, "lesson"), course(game, "puzzle")
        self._problems = problems + more
        self._first = {"lesson": 0, "puzzle": 0}
        self._learnt_count = -1

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        self.heading(tr("Learn {game}", game=self._game.title))
        for left in (36, 652):
            self.index_card(viewport.rect(left, 104, 592, 566), heading=58)

    def build(self) -> None:
        rect, learnt = self.viewport.rect, self.context.progress.player.lessons
        if self._learnt_count != len(learnt):
            self._learnt_count = len(learnt)
            to_do = (one.key for one in self.lessons + self.puzzles if one.key not in learnt)
            self.focus.key = next(to_do, "")
        lessons = self._page(self.lessons, "lesson", tr("Lessons"), 36, _LESSONS_A_PAGE)
        basic, top = sum(lesson.basic for lesson in lessons), 168
        groups = (tr("The first five minutes"), lessons[:basic]), (tr("Going further"), lessons[basic:])
        for heading, group in groups:
            if group:
                self.write(heading, rect(56, top, 540, 34), 22, colours.FAINT)
            for index, lesson in enumerate(group):
                row, column = divmod(index, 2)
                self._add(lesson, lesson.title, rect(56 + 284 * column, top + 38 + 62 * row, 268, 50))
            top += 42 + 62 * ceil(len(group) / 2)
        puzzles = self._page(self.puzzles, "puzzle", tr("Puzzles"), 652, _PUZZLES_A_PAGE)
        for index, puzzle in enumerate(puzzles):
            (row, column), number = divmod(index, _COLUMNS), self._first["puzzle"] + index + 1
            self._add(puzzle, str(number), rect(672 + 94 * column, 178 + 81 * row, 82, 69))
        self.context.say_once(left_out(self._problems))
        self.back_button()

    def _page(
        self, exercises: list[Exercise], kind: str, heading: str, left: int, size: int
    ) -> list[Exercise]:
        """Write a card's heading, and return the exercises on its current page."""
        rect, first = self.viewport.rect, self._first[kind]
        done = sum(one.key in self.context.progress.player.lessons for one in exercises)
        self.write(heading, rect(left + 20, 110, 200, 48), 34)
        progress = trn("{count} of {total} done", "{count} of {total} done", done, total=len(exercises))
        self.write(progress, rect(left + 220, 114, 220, 42), 22, colours.FAINT, across=1)
        if len(exercises) > size:
            turn = partial(self._turn_page, kind, first + size if first + size < len(exercises) else 0)
            self.button(f"more {kind}s", tr("More"), rect(left + 466, 112, 110, 42), turn, colours.BLUE_NOTE)
        return exercises[first : first + size]

    def _turn_page(self, kind: str, first: int) -> None:
        self._first[kind], self.stale = first, True

    def _add(self, exercise: Exercise, caption: str, place: Rect) -> None:
        scale, done = self.viewport.scale, exercise.key in self.context.progress.player.lessons
        colour = colours.GREEN_NOTE if done else colours.YELLOW_NOTE
        face = note_image(self.theme, "", place.size, scale, colour).copy()
        note, puzzle = place.move_to(center=face.get_rect().center), exercise.kind == "puzzle"
        box = note.move_to(height=note.height * 0.7) if puzzle else note.inflate(-44 * scale, 0)
        text.write(self.theme, face, caption, box, 32 if puzzle else 24, scale, across=0.5)
        for star in range(exercise.difficulty * puzzle):
            at = note.centerx + (star - (exercise.difficulty - 1) / 2) * 18 * scale, note.bottom - 17 * scale
            face.blit(*placed(mark(self.theme, "goal", round(5 * scale), colours.WARNING), at))
        if done:
            tick = [(note.right + x * scale, note.top + y * scale) for x, y in _TICK]
            pencil.draw(self.theme, face, [tick], pencil.Pen(colours.GREEN, 5 * scale))
        self.image_button(exercise.key, place, face, partial(self._open, exercise))

    def _open(self, exercise: Exercise) -> None:
        exercises = self.lessons if exercise in self.lessons else self.puzzles
        self.open(ExerciseScene(self.context, exercise, exercises[exercises.index(exercise) + 1 :]))
