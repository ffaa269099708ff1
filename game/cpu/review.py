"""The CPU's review of a match: an evaluation before every turn, and the turning points."""

from collections.abc import Generator, Iterable
from random import Random
from typing import NamedTuple

from ..core.cpu_levels import MASTER
from ..core.deadline import Deadline
from ..core.game import Game
from ..core.state import CHANCE, State
from ..match.match import Match
from ..registry import find_game
from .jobs import Job, position
from .players import strongest, turn_and_end
from .worker import Worker

_GRAPH_SECONDS = 5.0
_MIN_SECONDS, _MAX_SECONDS = 0.015, 0.1
_RECHECK_SECONDS = 0.7
"""For a turn that seems to be a mistake."""
_MAX_RECHECKS, _MAX_MISTAKES, _MAX_ROLLS = 12, 5, 2


class TurningPoint(NamedTuple):
    turn: int
    """Its index in the match's turns."""
    better: tuple[str, ...]
    """Empty if it was a throw of the die."""
    cost: float


def evaluate(game: Game, state: State, cpu: str, deadline: Deadline) -> float:
    if state.outcome:
        return {0: 1.0, 1: -1.0, None: 0.0}[state.outcome.winner]
    return (game.master if cpu == MASTER and game.master else game).evaluate(state, deadline)


class EvaluationJob(Job[tuple[float, list[str]]], frozen=True):
    """Evaluates the position. With `improve`, the CPU first plays a turn, which is returned as well."""

    improve: bool = False

    def run(self, deadline: Deadline) -> tuple[float, list[str]]:
        game, state = find_game(self.level.game), position(self.level, self.moves)
        turn: list[str] = []
        if self.improve:
            turn, state = turn_and_end(game, state, self.cpu, deadline.share(0.65), Random(0))
        return evaluate(game, state, self.cpu, deadline), turn


class Review:
    """Fills in from the last turn backwards, so that each turn is judged with hindsight."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._starts = match.turn_starts
        self._raw_values: dict[int, float] = {}
        self.values: dict[int, float] = {}
        """The evaluation before each turn reviewed so far, by its index, and of the final position."""
        self.points: list[TurningPoint] = []
        self.changes = 0
        self._work = self._jobs()
        self._job: EvaluationJob | None = next(self._work)

    @property
    def done(self) -> bool:
        return self._job is None

    def update(self, worker: Worker) -> None:
        if self._job and (answer := worker.poll_for(EvaluationJob)):
            self.changes += 1
            try:
                self._job = self._work.send(answer)
            except StopIteration:
                self._job = None
        if self._job and not worker.thinking:
            worker.submit(self._job)

    def _jobs(self) -> Generator[EvaluationJob, tuple[float, list[str]], None]:
        match, starts, cpu = self._match, self._starts, strongest(self._match.level)
        seconds = max(_MIN_SECONDS, min(_MAX_SECONDS, _GRAPH_SECONDS / len(starts)))

        def job(turn: int, seconds: float, improve: bool = False) -> EvaluationJob:
            return EvaluationJob(match.level, tuple(match.moves[: starts[turn]]), cpu, seconds, improve)

        for turn in reversed(range(len(starts))):
            self._raw_values[turn], _ = yield job(turn, seconds)
            self._back_up(turn)
        unchecked = [turn for turn, played in enumerate(match.turns) if played.player != CHANCE]
        better: dict[int, tuple[str, ...]] = {}
        for _ in range(min(len(unchecked), _MAX_RECHECKS)):
            unchecked.remove(turn := max(unchecked, key=self._cost))
            if self._cost(turn) < match.game.swing:
                break
            value, moves = yield job(turn, _RECHECK_SECONDS, improve=True)
            better[turn], played = tuple(moves), match.turns[turn].moves
            self._raw_values[turn] = self.values[turn + 1] if better[turn][: len(played)] == played else value
            for earlier in reversed(range(turn + 1)):
                self._back_up(earlier)
        rolls = [turn for turn, played in enumerate(match.turns) if played.player == CHANCE]
        marked = self._costliest(better, _MAX_MISTAKES) + self._costliest(rolls, _MAX_ROLLS)
        self.points = [TurningPoint(turn, better.get(turn, ()), self._cost(turn)) for turn in sorted(marked)]

    def _costliest(self, turns: Iterable[int], most: int) -> list[int]:
        swings = [turn for turn in turns if self._cost(turn) >= self._match.game.swing]
        return sorted(swings, key=self._cost, reverse=True)[:most]

    def _back_up(self, turn: int) -> None:
        """A position is worth at least what the turn that was played made of it."""
        value, turns = self._raw_values[turn], self._match.turns
        if turn < len(turns) and turns[turn].player != CHANCE:
            value = (min if turns[turn].player else max)(value, self.values[turn + 1])
        self.values[turn] = value

    def _cost(self, turn: int) -> float:
        return abs(self.values[turn] - self.values[turn + 1])
