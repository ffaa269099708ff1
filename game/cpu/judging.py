"""The review's jobs: how a position stands, what a turn allows, and what would have been better.

An evaluation runs from -1 if the game is Red's to 1 if it is Blue's. A `worth` is the same for one side.
"""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, NamedTuple

from ..core.cpu_levels import MASTER
from ..core.deadline import Deadline, OutOfTime
from ..core.game import Game
from ..core.reasons import Reason
from ..core.state import CHANCE, State
from ..registry import find_game
from .jobs import Job, position
from .players import turn_and_end


class Verdict(NamedTuple):
    """What a turn comes to for the side that plays it."""

    worth: float
    reply: tuple[str, ...] = ()
    """The other side's strongest answer, if it has one. It begins with its best throw, if one is due."""


def worth_to(side: int, evaluation: float) -> float:
    """It is its own inverse."""
    return -evaluation if side else evaluation


def evaluate(game: Game, state: State, cpu: str, deadline: Deadline) -> float:
    if state.outcome:
        return {0: 1.0, 1: -1.0, None: 0.0}[state.outcome.winner]
    return (game.master if cpu == MASTER and game.master else game).evaluate(state, deadline)


def judge(game: Game, state: State, side: int, cpu: str, deadline: Deadline) -> Verdict:
    """The verdict on the turn by which `side` reached `state`. The die's luck is no part of its worth."""

    def worth(state: State, part: float) -> float:
        return worth_to(side, evaluate(game, state, cpu, deadline.share(part)))

    at_once = worth(state, 0.3)
    if state.outcome or game.side_due(state) == side:
        return Verdict(at_once)
    throw = []
    if state.player == CHANCE:
        throw = [min(state.moves(), key=lambda roll: worth(state.play(roll), 0.05))]
        state = state.play(throw[0])
    if state.outcome or state.player != 1 - side:
        return Verdict(at_once)
    reply, end = turn_and_end(game, state, cpu, deadline.share(0.6), Random(0))
    return Verdict(at_once if throw else min(at_once, worth(end, 1)), (*throw, *reply))


class ReviewerJob(Job[str], frozen=True):
    """Tells which CPU has taken it: Master if that needs no compiling, and otherwise Hard."""

    waits_for_cache: ClassVar[bool] = True

    def run(self, deadline: Deadline) -> str:
        return self.cpu


class SurveyJob(Job[list[float]], frozen=True):
    """Evaluates the position after each of `counts` moves, in an equal part of the time."""

    counts: Sequence[int]

    def run(self, deadline: Deadline) -> list[float]:
        game, each = find_game(self.level.game), self.seconds / len(self.counts)
        states = [position(self.level, self.moves[:count]) for count in self.counts]
        return [evaluate(game, state, self.cpu, Deadline(each)) for state in states]


class BestTurnJob(Job[list[str]], frozen=True):
    def run(self, deadline: Deadline) -> list[str]:
        game, state = find_game(self.level.game), position(self.level, self.moves)
        return turn_and_end(game, state, self.cpu, deadline, Random(0))[0]


class VerdictJob(Job[Verdict], frozen=True):
    turn: tuple[str, ...]

    def run(self, deadline: Deadline) -> Verdict:
        game, state = find_game(self.level.game), position(self.level, self.moves)
        return judge(game, game.play_chosen(state, self.turn), state.player, self.cpu, deadline)


class ReasonJob(Job[Reason], frozen=True):
    turn: tuple[str, ...]

    def run(self, deadline: Deadline) -> Reason:
        try:
            return find_game(self.level.game).explain(position(self.level, self.moves), self.turn, deadline)
        except OutOfTime:
            return Reason()
