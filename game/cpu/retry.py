"""Another try at a turn that the review marked. It is played on a copy, so the match stays as it was."""

from collections.abc import Sequence
from enum import Enum, auto

from ..core.game import Game
from .judging import Verdict, VerdictJob
from .review import Review, TurningPoint, is_due


class Status(Enum):
    TO_MOVE = auto()
    JUDGING = auto()
    ACCEPTED = auto()
    REFUTED = auto()


def is_about_as_good(game: Game, point: TurningPoint, verdict: Verdict) -> bool:
    """Whether a try is no mistake, and makes up over half of what the turn that was played gave away."""
    return point.best - verdict.worth < min(game.swing, (point.best - point.verdict.worth) / 2)


class Retry:
    """`match` ends with the try, and then with the reply that refutes it."""

    def __init__(self, review: Review, point: TurningPoint) -> None:
        self._review, self.point = review, point
        self.start = review.starts[point.turn]
        self.begin()

    def begin(self) -> None:
        self.match = self._review.match.after(self.start)
        self.status = Status.TO_MOVE
        self.turn: tuple[str, ...] = ()
        self.verdict = Verdict(0.0)
        self.same_as_played = self.same_as_better = False

    def play(self, moves: Sequence[str]) -> None:
        """Raises IllegalMove."""
        for move in moves:
            self.match.play(move)
            self.turn += (move,)
        if is_due(self.match.state, self.point.side):
            return
        self.status, point = Status.JUDGING, self.point
        self.same_as_played = self._ends_like(self._review.turns[point.turn].moves)
        self.same_as_better = self._ends_like(point.better)
        if self.same_as_played:
            self.take(point.verdict)
        elif self.same_as_better:
            self.take(Verdict(point.best))

    def job(self) -> VerdictJob:
        return self._review.verdict_job(self.point.turn, self.turn)

    def take(self, verdict: Verdict) -> None:
        self.verdict = verdict
        good = is_about_as_good(self.match.game, self.point, verdict)
        self.status = Status.ACCEPTED if good else Status.REFUTED
        if self.status is Status.REFUTED:
            for move in verdict.reply:
                self.match.play(move)

    def _ends_like(self, turn: Sequence[str]) -> bool:
        game, end = self.match.game, self.match.state_after(self.start)
        for move in turn:
            end = end.play(move)
        key = game.solver_hooks.position_key
        return key(end) == key(self.match.state) and end.outcome == self.match.state.outcome
