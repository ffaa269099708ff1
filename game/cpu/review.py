"""The CPU's review of a match: an evaluation before every turn, and the moments worth another look."""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from ..core.cpu_levels import MASTER
from ..core.level import Level
from ..core.reasons import Reason
from ..core.state import CHANCE, State
from ..match.match import Match
from .jobs import Job
from .judging import BestTurnJob, ReasonJob, ReviewerJob, SurveyJob, Verdict, VerdictJob, worth_to
from .worker import Worker

T = TypeVar("T")
Work = Generator[Job[Any], Any, T]
"""Yields jobs, and is sent their answers."""

_SURVEY_SECONDS, _BATCH_SECONDS = 1.8, 0.2
_MIN_SECONDS, _MAX_SECONDS = 0.008, 0.06
"""For each position of the survey."""
_TURN_SECONDS, _VERDICT_SECONDS, _REASON_SECONDS = 0.45, 0.35, 0.3
_OWN_RECHECKS, _OTHER_RECHECKS = 10, 4
_MOST_MISTAKES, _MOST_ROLLS = 3, 2
"""Mistakes are counted for each side."""
_GOAL_MERIT, _BEST_CANDIDATES = 0.5, 4


class Kind(Enum):
    MISTAKE = auto()
    BEST_TURN = auto()
    LUCK = auto()


class TurningPoint(NamedTuple):
    turn: int
    """Its index in the match's turns."""
    kind: Kind
    side: int
    """Who played it, or who was lucky."""
    better: tuple[str, ...] = ()
    best: float = 0.0
    """The worth of the better turn."""
    verdict: Verdict = Verdict(0.0)
    """On a mistake. Its reply is the one that was played, if that punished it."""
    reason: Reason = Reason()
    """Why the better turn is good, or the best turn."""


class Review:
    """Surveys the match from its end, for hindsight, and then looks closely at the turns that cost most.

    One `cpu` does it all, since the evaluations of two cannot be compared. Hard takes the place of a Master
    that has yet to be compiled.
    """

    def __init__(self, match: Match, cpu: str) -> None:
        self.match = match
        self.turns, self.starts = match.turns, match.turn_starts
        self.sides = [side for side in (0, 1) if match.has_person(side)] or [0, 1]
        """Whom it is for."""
        self.values: dict[int, float] = {}
        """The evaluation before each turn reviewed so far, by its index, and of the final position."""
        self.points: list[TurningPoint] = []
        """Only ever added to: the mistakes of `sides`, the worst first, their best turns, then the rest."""
        self.own_done = False
        """Whether all the points of `sides` have been found."""
        self.changes = 0
        self._moves, self.cpu = tuple(match.moves), cpu
        self._raw_values: dict[int, float] = {}
        self._work = self._jobs()
        self.job: Job[Any] | None = next(self._work)
        """What it needs answered next."""

    @property
    def done(self) -> bool:
        return self.job is None

    def is_own(self, point: TurningPoint) -> bool:
        return point.kind is not Kind.LUCK and point.side in self.sides

    @property
    def in_match_order(self) -> list[TurningPoint]:
        """The points as a replay numbers them."""
        return sorted(self.points, key=lambda point: point.turn)

    def before(self, turn: int) -> State:
        return self.match.state_after(self.starts[turn])

    def since(self, turn: int) -> int:
        """From where a turn's gain is counted: the other side's turn just before it, if there is one."""
        players = {played.player for played in self.turns[max(0, turn - 1) : turn + 1]}
        return turn - 1 if players == {0, 1} else turn

    def verdict_job(self, turn: int, moves: Sequence[str]) -> VerdictJob:
        """Judges `moves` in place of a turn. All are judged alike, so that they can be compared."""
        return VerdictJob(*self._at(turn), _VERDICT_SECONDS, tuple(moves))

    def update(self, worker: Worker) -> None:
        if self.job and (answer := worker.poll_for(type(self.job))) is not None:
            self.take(answer)
        if self.job and not worker.thinking:
            worker.submit(self.job)

    def take(self, answer: object) -> None:
        self.changes += 1
        try:
            self.job = self._work.send(answer)
        except StopIteration:
            self.job = None

    def _at(self, turn: int) -> tuple[Level, tuple[str, ...], str]:
        """How a job on the position before a turn begins."""
        return self.match.level, self._moves[: self.starts[turn]], self.cpu

    def _jobs(self) -> Work[None]:
        if self.cpu == MASTER:
            self.cpu = yield ReviewerJob(*self._at(0), 0)
        yield from self._survey()
        yield from self._find_mistakes(self.sides, _OWN_RECHECKS)
        for side in self.sides:
            yield from self._find_best_turn(side)
        self.own_done = True
        yield from self._find_mistakes([side for side in (0, 1) if side not in self.sides], _OTHER_RECHECKS)
        self._find_luck()

    def _survey(self) -> Work[None]:
        each = max(_MIN_SECONDS, min(_MAX_SECONDS, _SURVEY_SECONDS / len(self.starts)))
        turns, size = range(len(self.starts))[::-1], round(_BATCH_SECONDS / each)
        for batch in (turns[first : first + size] for first in range(0, len(turns), size)):
            counts = [self.starts[turn] for turn in batch]
            values = yield SurveyJob(*self._at(batch[0]), each * len(batch), counts)
            self._raw_values.update(zip(batch, values, strict=True))
            for turn in batch:
                self._back_up(turn)

    def _find_mistakes(self, sides: Sequence[int], rechecks: int) -> Work[None]:
        unchecked = [turn for side in sides for turn in self._turns_of(side)]
        for _ in range(rechecks):
            turn = max(unchecked, key=self._cost, default=None)
            if turn is None or self._cost(turn) < self.match.game.swing:
                return
            unchecked.remove(turn)
            if point := (yield from self._recheck(turn)):
                self.points.append(point)
                if sum(other.side == point.side for other in self.points) == _MOST_MISTAKES:
                    unchecked = [turn for turn in unchecked if self.turns[turn].player != point.side]

    def _recheck(self, turn: int) -> Work[TurningPoint | None]:
        """The turn as a mistake, if the CPU can show one that is clearly better."""
        (side, played), swing = self.turns[turn], self.match.game.swing
        better = tuple((yield BestTurnJob(*self._at(turn), _TURN_SECONDS)))
        worth = best = worth_to(side, self.values[turn + 1])
        if better != played:
            best = (yield self.verdict_job(turn, better)).worth
        self._raw_values[turn] = worth_to(side, best)
        for earlier in reversed(range(turn + 1)):
            self._back_up(earlier)
        if best - worth < swing:
            return None
        verdict = Verdict(worth, self._punishment(turn))
        if not verdict.reply:
            verdict = Verdict(worth, (yield self.verdict_job(turn, played)).reply)
        reason = yield ReasonJob(*self._at(turn), _REASON_SECONDS, better)
        return TurningPoint(turn, Kind.MISTAKE, side, better, best, verdict, reason)

    def _punishment(self, turn: int) -> tuple[str, ...]:
        """The reply that was played, with any throw before it, unless it let the mistake go."""
        side, turns = self.turns[turn].player, self.turns
        reply = next((later for later in range(turn + 1, len(turns)) if turns[later].player != CHANCE), None)
        if reply is None or reply not in self._turns_of(1 - side):
            return ()
        let_go = worth_to(side, self.values[reply + 1] - self.values[turn + 1]) > self.match.game.swing / 2
        return () if let_go else self._moves[self.starts[turn + 1] : self.starts[reply + 1]]

    def _find_best_turn(self, side: int) -> Work[None]:
        """A sound turn that scores or clearly gains. Routine never counts, nor does a turn with a hint."""
        game, marked = self.match.game, {point.turn for point in self.points}
        earned = [
            turn
            for turn in self._turns_of(side)
            if turn not in marked
            and (self._scores(turn) or self._gain(turn) >= game.swing / 2)
            and self._cost(turn) < game.swing
            and not self._lost(turn)
            and not game.is_routine(self.before(turn))
            and self.match.hinted.isdisjoint(range(self.starts[turn], self.starts[turn + 1]))
        ]
        if len(self._turns_of(side)) < 2:
            return
        for turn in sorted(earned, key=self._merit, reverse=True)[:_BEST_CANDIDATES]:
            reason = yield ReasonJob(*self._at(turn), _REASON_SECONDS, self.turns[turn].moves)
            if reason.code not in game.routine_reasons:
                self.points.append(TurningPoint(turn, Kind.BEST_TURN, side, reason=reason))
                return

    def _lost(self, turn: int) -> bool:
        """Whether a turn left its side with no hope. In a lost game no turn costs anything."""
        return worth_to(self.turns[turn].player, self.values[turn + 1]) < self.match.game.swing - 1

    def _scores(self, turn: int) -> bool:
        """Or wins."""
        side, before, after = self.turns[turn].player, self.before(turn), self.before(turn + 1)
        won = after.outcome is not None and after.outcome.winner == side
        return won or after.score[side] > before.score[side]

    def _gain(self, turn: int) -> float:
        """What a turn made of the other side's last."""
        return worth_to(self.turns[turn].player, self.values[turn + 1] - self.values[self.since(turn)])

    def _merit(self, turn: int) -> float:
        """Its gain: more for a goal or a win, and less while behind."""
        worth = worth_to(self.turns[turn].player, self.values[turn + 1])
        return self._gain(turn) + _GOAL_MERIT * self._scores(turn) + min(0, worth) / 2

    def _find_luck(self) -> None:
        rolls = sorted(self._turns_of(CHANCE), key=self._cost, reverse=True)[:_MOST_ROLLS]
        self.points += [
            TurningPoint(turn, Kind.LUCK, int(self.values[turn + 1] < self.values[turn]))
            for turn in rolls
            if self._cost(turn) >= self.match.game.swing
        ]

    def _turns_of(self, player: int) -> list[int]:
        """Without a last one that was left half played."""
        turns = [turn for turn, played in enumerate(self.turns) if played.player == player]
        end = self.match.state
        return turns[:-1] if turns[-1:] == [len(self.turns) - 1] and is_due(end, player) else turns

    def _back_up(self, turn: int) -> None:
        """A position is worth at least what the turn that was played made of it."""
        value, turns = self._raw_values[turn], self.turns
        if turn < len(turns) and turns[turn].player != CHANCE:
            value = (min if turns[turn].player else max)(value, self.values[turn + 1])
        self.values[turn] = value

    def _cost(self, turn: int) -> float:
        return abs(self.values[turn] - self.values[turn + 1])


def is_due(state: State, player: int) -> bool:
    return state.player == player and not state.outcome
