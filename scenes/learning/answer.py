"""A puzzle that was missed in a run, with its first turn drawn, to be played through for no score."""

from collections.abc import Callable

from game.core.i18n import tr
from game.learning.attempt import Status
from scenes.learning.exercise import ExerciseScene


class AnswerScene(ExerciseScene):
    def _sync_board(self) -> None:
        super()._sync_board()
        if self.attempt.status is Status.TO_MOVE and (moves := self.attempt.hint()):
            self._suggest(moves)

    def title(self) -> str:
        return tr("The answer")

    def solved(self) -> None:
        """Nothing is earned."""

    def way_on(self) -> tuple[str, Callable[[], None]]:
        return (tr("Done"), self.back) if self.attempt.status is Status.DONE else super().way_on()
