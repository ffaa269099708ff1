"""The end of a puzzle run: the score, a trophy for a new best, and the puzzles that were missed."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import Surface, Vector2

from game.core.i18n import tr, trn
from game.learning.run import Run
from scenes.framework.context import Context
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.flourishes import Flourishes, Scrap
from scenes.graphics.sprites.trophy import trophy
from scenes.graphics.timeline import Timeline
from scenes.learning.answer import AnswerScene
from scenes.learning.puzzle_card import puzzle_card

_PAGE, _TROPHY = (30, 14, 1220, 664), (140, 130, 300, 400)
_PAINTS = colours.RED, colours.SPARK, colours.BLUE, colours.GRASS, colours.FLAME
_BURSTS = 4


class RunResultScene(Scene):
    """`again` makes the first scene of a new run."""

    ignores_double_press = True

    def __init__(self, context: Context, run: Run, again: Callable[[], Scene]) -> None:
        super().__init__(context)
        self._run, self._again = run, again
        self._random, self._timeline = Random(0), Timeline()
        if run.is_best:
            self._timeline.cue(partial(context.speaker.play, "win"))
            for _ in range(_BURSTS):
                self._timeline.cue(self._throw_confetti)
                self._timeline.wait(1.0)
        self.focus.key = "again"

    def paint(self) -> None:
        super().paint()
        run, rect, scale = self._run, self.viewport.rect, self.viewport.scale
        paper.page(self.theme, self.backdrop, rect(*_PAGE), scale)
        heading = tr("A new best!") if run.is_best else tr("The run is over")
        used = self.write(heading, rect(90, 40, 400, 80), 60, colours.BLUE, across=0.5)
        if run.is_best:
            paper.highlight(self.theme, self.backdrop, used.inflate(30 * scale, 0))
        place = rect(*_TROPHY)
        cup = trophy(self.theme, place.height, run.is_best, self.context.progress.name or tr("My best"))
        self.backdrop.blit(cup, cup.get_rect(center=place.center))
        self.write(tr("Best: {score}", score=run.best), rect(90, 538, 400, 56), 42, across=0.5)
        score = trn("{count} puzzle solved", "{count} puzzles solved", run.score)
        self.write(score, rect(510, 36, 710, 88), 68, across=0.5)
        self.write(self._comparison(), rect(510, 124, 710, 44), 30, colours.BLUE, across=0.5)
        if run.missed:
            words = tr("These got away. Pick one to see the answer.")
            self.write(words, rect(510, 186, 710, 36), 24, colours.FAINT, across=0.5)
        elif run.score:
            self.write(tr("You stopped with no misses."), rect(510, 300, 710, 120), 36, across=0.5)
        self._confetti = Flourishes(self.theme)

    def _comparison(self) -> str:
        run = self._run
        if run.is_best and run.best_before:
            gain = run.score - run.best_before
            return trn(
                "That is {count} more than your old best.", "That is {count} more than your old best.", gain
            )
        if run.is_best:
            return tr("Now you have a score to beat.")
        if not run.best_before:
            return tr("Every run is different. Have another go!")
        short = run.best_before - run.score + 1
        return trn("{count} more would beat your best.", "{count} more would beat your best.", short)

    def build(self) -> None:
        rect, run = self.viewport.rect, self._run
        for index, puzzle in enumerate(run.missed):
            place = rect(865 - 118 * len(run.missed) + 236 * index + 8, 230, 220, 310)
            exercise = run.puzzles.exercise(puzzle)
            lines = exercise.title, str(exercise.idea.title) if exercise.idea else ""
            face = puzzle_card(self.theme, exercise, lines, place.size, self.viewport.scale)
            show = partial(self._show_answer, index)
            self.image_button(f"missed {index}", place, face, show, exercise.title)
        self.button("again", tr("Run again"), rect(590, 566, 300, 58), self._run_again, colours.GREEN_NOTE)
        self.button("back", tr("Back"), rect(920, 566, 220, 58), self.back, colours.PINK_NOTE)

    def _show_answer(self, index: int) -> None:
        self.open(AnswerScene(self.context, self._run.puzzles.exercise(self._run.missed[index])))

    def _run_again(self) -> None:
        self.ask(Open(self._again(), instead=True))

    def _throw_confetti(self) -> None:
        theme, scale, uniform = self.theme, self.viewport.scale, self._random.uniform
        mouth = Vector2(self.viewport.rect(*_TROPHY).midtop) + Vector2(0, 34 * scale)
        for _ in range(0 if theme.reduced_motion else 80):
            travel = Vector2(uniform(-280, 760), uniform(-200, 20)) * scale
            paint, size = theme[self._random.choice(_PAINTS)], uniform(5, 9) * scale
            self._confetti.add([Scrap(mouth, travel, paint, size, uniform(-6, 6), life=uniform(1.8, 3))])

    @reports_changes
    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._confetti.update(seconds)

    def draw_over(self, surface: Surface) -> None:
        super().draw_over(surface)
        self._confetti.draw(surface)
