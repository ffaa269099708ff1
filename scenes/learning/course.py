"""The Learn page: a game's lessons and puzzles as pictures, with what is done and what is next."""

from collections import deque
from functools import partial
from time import perf_counter
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.game import Game
from game.core.i18n import Text, lazy, tr, trc, trn
from game.learning.course import course
from game.learning.exercise import DIFFICULTIES, Exercise
from game.learning.run import has_run, shipped_set
from scenes.boards.thumbnails import left_out
from scenes.framework.context import Context
from scenes.framework.routes import ToRound
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import redraw, reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import badge
from scenes.learning import exercise_card
from scenes.learning.exercise import ExerciseScene
from scenes.learning.exercise_card import ExerciseCard
from scenes.learning.missed_wins import MissedWinSearch, MissedWinsScene
from scenes.learning.run import new_run
from scenes.learning.shelf import LEFT, WIDTH, Shelf
from scenes.ui.widgets import Callback, note_image

_LESSONS_A_ROW, _PUZZLES_A_ROW = 9, 12
_BOTTOM, _EXTRA_HEIGHT, _EXTRA_GAP = 676, 76, 14
_PAINTING_SECONDS = 0.006
"""For pictures in each frame, until all are there."""


class Extra(NamedTuple):
    """Another way to practise, on a note under the card. `detail` is its second line."""

    key: str
    title: Text
    detail: Text
    command: Callback
    colour: Colour = colours.YELLOW_NOTE


def first_lessons(context: Context, game: Game, then: ToRound | None = None) -> Scene:
    lessons = course(game, "lesson").exercises
    return ExerciseScene(context, lessons[0], lessons[1:], then) if lessons else CourseScene(context, game)


class CourseScene(Scene):
    return_label = lazy("Lessons")

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game
        (self.lessons, problems), (puzzles, more) = course(game, "lesson"), course(game, "puzzle")
        self.puzzles = sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
        self._problems = problems + more
        self._shelves = [Shelf("lessons", self.lessons, 134, _LESSONS_A_ROW, 80)]
        for difficulty in DIFFICULTIES:
            row = [puzzle for puzzle in self.puzzles if puzzle.difficulty == difficulty]
            self._shelves.append(Shelf(f"puzzles {difficulty}", row, 240 + 114 * difficulty, _PUZZLES_A_ROW))
        self._learnt_count = -1
        self._chosen: Exercise | None = None
        self._unpainted: deque[tuple[Shelf, Exercise]] = deque()
        self._search = MissedWinSearch(context, game)

    def extras(self) -> list[Extra]:
        """Up to two."""
        player, game = self.context.progress.player, self._game
        missed = Extra(
            "missed", tr("Your missed wins"), self._search.summary(), self._open_missed, colours.BLUE_NOTE
        )
        if not has_run(game):
            return [missed]
        best = player.best_runs.get(game.key)
        detail = tr("Best: {score}", score=best) if best else tr("Three lives. How far can you go?")
        return [Extra("run", tr("Puzzle run"), detail, self._start_run), missed]

    def _start_run(self) -> None:
        self.open(new_run(self.context, shipped_set(self._game)))

    def _open_missed(self) -> None:
        self.open(MissedWinsScene(self.context, self._game))

    @property
    def _done(self) -> list[str]:
        return self.context.progress.player.lessons

    def _next_of(self, exercises: list[Exercise]) -> Exercise | None:
        return next((one for one in exercises if one.key not in self._done), None)

    def _list_of(self, exercise: Exercise) -> list[Exercise]:
        """The lessons or the puzzles, whichever it is one of."""
        return self.lessons if exercise in self.lessons else self.puzzles

    def _number(self, exercise: Exercise) -> int:
        return self._list_of(exercise).index(exercise) + 1

    def _move_on(self) -> None:
        """Choose what is next: of the kind last chosen, if any of those is left."""
        everything = self.lessons + self.puzzles
        to_do = self._next_of((self._list_of(self._chosen) if self._chosen else []) + everything)
        self._chosen = to_do or self._chosen or next(iter(everything), None)
        for shelf in self._shelves:
            if self._chosen and self._chosen in shelf.exercises:
                shelf.turn_to(self._chosen)
                self.focus.key = self._chosen.key

    def paint(self) -> None:
        super().paint()
        if self._learnt_count != len(self._done):
            self._learnt_count = len(self._done)
            self._move_on()
        theme, viewport = self.theme, self.viewport
        paper.page(theme, self.backdrop, viewport.rect(20, 14, 912, 664), viewport.scale)
        used = self.write(tr("Learn {game}", game=self._game.title), viewport.rect(214, 24, 470, 60), 46)
        paper.highlight(theme, self.backdrop, used.inflate(viewport.px(24), -viewport.px(6)))
        self._paint_heading(tr("Lessons"), self.lessons, 88)
        self._paint_heading(tr("Puzzles"), self.puzzles, 282)
        self._paint_lesson_names()
        for difficulty, shelf in zip(DIFFICULTIES.values(), self._shelves[1:], strict=True):
            if shelf.exercises:
                self.write(difficulty, viewport.rect(LEFT + 6, shelf.top - 31, 300, 28), 21, colours.FAINT)
        for shelf in self._shelves:
            shelf.paint_road(theme, self.backdrop, viewport, self._done)
        self._unpainted = deque((shelf, one) for shelf in self._shelves for one in shelf.shown)
        height = _BOTTOM - exercise_card.TOP - len(self.extras()) * (_EXTRA_HEIGHT + _EXTRA_GAP)
        self._card = ExerciseCard(theme, self.backdrop, viewport, height)
        self.update(0)

    def put_away(self) -> None:
        super().put_away()
        del self._card

    def _paint_heading(self, words: str, exercises: list[Exercise], top: float) -> None:
        rect, done = self.viewport.rect, sum(one.key in self._done for one in exercises)
        used = self.write(words, rect(LEFT + 6, top, 260, 42), 32, colours.BLUE)
        tally = trn("{count} of {total} done", "{count} of {total} done", done, total=len(exercises))
        box = rect(0, top + 6, 260, 34).move_to(left=used.right + self.viewport.px(18))
        self.write(tally if exercises else tr("None yet"), box, 21, colours.FAINT)

    def _paint_lesson_names(self) -> None:
        shelf = self._shelves[0]
        for lesson in shelf.shown:
            box = shelf.column(self.viewport, lesson, shelf.height + 7, 66).inflate(-self.viewport.px(8), 0)
            self.write(lesson.title, box, 18, across=0.5, down=0)

    @reports_changes
    def update(self, seconds: float) -> None:
        self.stale |= self._search.update()
        pointed_at = (one for one in self.lessons + self.puzzles if one.key == self.focus.key)
        self._chosen = chosen = next(pointed_at, self._chosen)
        if chosen:
            self._card.show(chosen, self._number(chosen), chosen.key in self._done)
        redraw.moving(self._unpainted)
        end = perf_counter() + _PAINTING_SECONDS
        while self._unpainted and (self.context.instant or perf_counter() < end):
            self._paint_picture(*self._unpainted.popleft())

    def _paint_picture(self, shelf: Shelf, exercise: Exercise) -> None:
        viewport, done = self.viewport, exercise.key in self._done
        shelf.paint_picture(self.theme, self.backdrop, viewport, exercise, self._number(exercise), done)
        if exercise is self._next_of(self._list_of(exercise)):
            tag = badge(self.theme, trc("the lesson to do next", "Next"), viewport.px(20), colours.SPARK)
            place = shelf.place(viewport, exercise)
            self.backdrop.blit(tag, tag.get_rect(midtop=(place.centerx, place.top - viewport.px(2))))

    def build(self) -> None:
        rect = self.viewport.rect
        for shelf in self._shelves:
            for one in shelf.shown:
                self.drawn_button(
                    one.key, shelf.place(self.viewport, one), partial(self._open, one), one.title
                )
            if shelf.has_pages:
                place, turn = rect(LEFT + WIDTH - 96, shelf.top - 34, 90, 28), partial(self._turn_page, shelf)
                self.button(f"more {shelf.key}", tr("More"), place, turn, colours.BLUE_NOTE, text.SMALLEST)
        for index, extra in enumerate(extras := self.extras()):
            top = _BOTTOM + _EXTRA_GAP - (len(extras) - index) * (_EXTRA_HEIGHT + _EXTRA_GAP)
            place = rect(exercise_card.LEFT, top, exercise_card.WIDTH, _EXTRA_HEIGHT)
            self.image_button(extra.key, place, self._extra_image(extra, place), extra.command, extra.title)
        self.context.say_once(left_out(self._problems))
        self.button("back", tr("Back"), rect(78, 32, 108, 44), self.back, colours.PINK_NOTE)

    def _extra_image(self, extra: Extra, place: Rect) -> Surface:
        scale, px = self.viewport.scale, self.viewport.px
        image = note_image(self.theme, "", place.size, scale, extra.colour).copy()
        note = place.move_to(center=image.get_rect().center).inflate(-px(24), -px(8))
        text.write(self.theme, image, extra.title, note.move_to(height=px(40)), 30, scale, across=0.5)
        below = note.move_to(top=note.top + px(38), height=px(28))
        text.write(self.theme, image, extra.detail, below, 20, scale, across=0.5)
        return image

    def _turn_page(self, shelf: Shelf) -> None:
        shelf.turn_page()
        self.paint()
        self.stale = True

    def _open(self, exercise: Exercise) -> None:
        self.context.speaker.play("choose")
        self._chosen = exercise
        self.open(ExerciseScene(self.context, exercise, self._list_of(exercise)[self._number(exercise) :]))
