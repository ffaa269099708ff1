"""One puzzle of a run, over a strip with the score, the lives and the best score."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import Rect

from game.core.i18n import lazy, tr, trn
from game.learning.attempt import Status
from game.learning.run import LIVES, PuzzleSet, Run
from scenes.dialogs.confirm import ConfirmScene
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.heart import heart
from scenes.graphics.sprites.trophy import crown, star
from scenes.input.actions import Action, ActionKind
from scenes.learning.answer import AnswerScene
from scenes.learning.exercise import ExerciseScene
from scenes.learning.run_result import RunResultScene
from scenes.match.panel import Note
from scenes.ui import legend

_COMMANDS: legend.Legend = {
    "mouse": (("M", lazy("sound")),),
    "keys": (("H", lazy("give up")), ("U", lazy("take back")), ("Esc", lazy("back"))),
    "pad": (("X", lazy("give up")), ("B", lazy("take back")), ("Start", lazy("back"))),
}
_STRIP, _ICON = 58, 44


def new_run(context: Context, puzzles: PuzzleSet) -> Scene:
    best = context.progress.player.best_runs.get(puzzles.level.game, 0) if puzzles.shipped else 0
    return RunScene(context, Run(puzzles, Random(), best))


class RunScene(ExerciseScene):
    """The first verdict counts. Until a first turn is finished, its steps can be taken back."""

    helps = False
    commands = _COMMANDS
    footer_height = _STRIP + 10

    def __init__(self, context: Context, run: Run) -> None:
        self.run, self._puzzle = run, run.puzzle
        super().__init__(context, run.puzzles.exercise(self._puzzle))

    def paint(self) -> None:
        super().paint()
        px = self.viewport.px
        self._strip = Rect(self.page.left, self.page.bottom + px(10), self.page.width, px(_STRIP))
        paper.sheet(self.theme, self.backdrop, self._strip, self.viewport.scale, colours.CARD, lift=4)
        self._scoreboard = CachedRegion(self.backdrop, self._strip)

    def put_away(self) -> None:
        super().put_away()
        del self._scoreboard

    def _in_strip(self, left: float, width: float, height: float = _ICON) -> Rect:
        px = self.viewport.px
        return Rect(self._strip.left + px(left), 0, px(width), px(height)).move_to(
            centery=self._strip.centery
        )

    def _paint_scoreboard(self) -> None:
        run, theme, size = self.run, self.theme, self.viewport.px(_ICON)
        self.backdrop.blit(star(theme, size, True), self._in_strip(18, _ICON))
        self.write(tr("Score: {score}", score=run.score), self._in_strip(70, 180), 34)
        for life in range(LIVES):
            self.backdrop.blit(heart(theme, size, life < run.lives), self._in_strip(266 + 50 * life, _ICON))
        image = crown(theme, size)
        self.backdrop.blit(image, image.get_rect(center=self._in_strip(458, _ICON).center))
        best = tr("A new best!") if run.is_best and run.best_before else tr("Best: {score}", score=run.best)
        self.write(best, self._in_strip(510, 190), 28, colours.GREEN if run.is_best else colours.GRAPHITE)

    def build(self) -> None:
        super().build()
        self._scoreboard.show(len(self.run.results), self._paint_scoreboard)
        place, blue = self.panel.button_place, colours.BLUE_NOTE
        if not self._waiting:
            self.button("give_up", tr("Give up"), place(0, 0, 2), self._ask_to_give_up, blue)
            self.button("take_back", tr("Take back"), place(0, 1, 2), self._try_again, blue).allow(
                self._can_retry
            )
        elif self.attempt.status is Status.FAILED:
            area = self._in_strip(0, 200, 42).move_to(right=self._strip.right - self.viewport.px(12))
            self.button("answer", tr("See the answer"), area, self._show_answer, blue)

    @property
    def _can_retry(self) -> bool:
        attempt = self.attempt
        return (
            attempt.started and attempt.status is Status.TO_MOVE and attempt.turns_left == attempt.step.turns
        )

    def _button_state(self) -> object:
        return super()._button_state(), self._can_retry, len(self.run.results)

    def handle(self, action: Action) -> None:
        if action.kind is ActionKind.HINT:
            self._ask_to_give_up()
        else:
            super().handle(action)

    def _ask_to_give_up(self) -> None:
        if self.attempt.status is Status.TO_MOVE:
            self.open(ConfirmScene(self.context, self, tr("Give up?"), tr("It costs a life."), self._give_up))

    def _give_up(self) -> None:
        self.attempt.status = Status.FAILED
        self._sync_board()

    def _show_answer(self) -> None:
        self.open(AnswerScene(self.context, self._exercise))

    def solved(self) -> None:
        self.run.answer(solved=True)
        if self.run.puzzles.shipped:
            self.context.progress.record_run(self.match.game.key, self.run.score)

    def missed(self) -> None:
        self.run.answer(solved=False)

    def stamp_words(self) -> str:
        return tr("Score: {score}", score=self.run.score)

    def note(self) -> Note:
        note = super().note()
        if not self._waiting:
            return note
        failed = self.attempt.status is Status.FAILED
        sentence = f"{note.sentence} {note.footnote}" if failed else note.sentence
        return note._replace(sentence=sentence, footnote=" ".join(self._real_players()))

    def _real_players(self) -> list[str]:
        """How people fared with this very position, and with its kind."""
        (stage, position), sentences = self._puzzle, []
        if position.rating and position.found:
            sentences.append(tr("A real player rated {rating} found this win.", rating=position.rating))
        elif position.rating:
            sentences.append(tr("A real player rated {rating} missed this win.", rating=position.rating))
        own = self.context.progress.player.rating(self.match.game.key).points
        if measured := self.run.puzzles.found_by(stage, own):
            rating, percent = measured
            sentences.append(
                trn(
                    "Players rated {rating} find such a win {count} time in 10.",
                    "Players rated {rating} find such a win {count} times in 10.",
                    round(percent / 10),
                    rating=rating,
                )
            )
        return sentences

    def way_on(self) -> tuple[str, Callable[[], None]]:
        if self.run.over:
            return tr("See your score"), lambda: self.ask(self._to_result())
        return tr("Next puzzle"), lambda: self.ask(Open(RunScene(self.context, self.run), instead=True))

    def _to_result(self) -> Open:
        again = partial(new_run, self.context, self.run.puzzles)
        return Open(RunResultScene(self.context, self.run, again), alone=True)

    def back(self) -> None:
        if not self.run.results:
            self.ask(Leave.BACK)
        elif self.run.over:
            self.ask(self._to_result())
        else:
            words = tr("The score that you have so far counts.")
            self.open(ConfirmScene(self.context, self, tr("End the run?"), words, self._to_result))
