"""The jobs that the CPU's process is given."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from ..core.deadline import Deadline, OutOfTime
from ..core.game import Finding
from ..core.level import SEED, Level
from ..core.reasons import Reason
from ..core.state import State
from ..registry import find_game
from .players import take_turn

A = TypeVar("A")

_CHOOSING_SHARE = 0.6
"""The part of a hint's time that goes on its moves. The rest is for the reason."""


class Job(Struct, Generic[A], frozen=True):
    """Up to `seconds` of work on the position after `moves`, with an answer of type A."""

    level: Level
    moves: tuple[str, ...]
    cpu: str
    seconds: float
    waits_for_master: ClassVar[bool] = False
    """Otherwise the job is given to Hard for as long as Master is not ready."""
    waits_for_cache: ClassVar[bool] = False
    """Whether it waits for a Master that has only to be loaded, and leaves any other alone."""

    def run(self, deadline: Deadline) -> A:
        """The answer is never None, and holds no translated text: the CPU's process has no language."""
        raise NotImplementedError


class TurnJob(Job[list[str]], frozen=True):
    seed: int
    waits_for_master: ClassVar[bool] = True

    def run(self, deadline: Deadline) -> list[str]:
        random = Random(f"{self.seed}:cpu:{len(self.moves)}")
        state = position(self.level, self.moves)
        return take_turn(find_game(self.level.game), state, self.cpu, deadline, random)


class Hint(NamedTuple):
    moves: list[str]
    reason: Reason


class HintJob(Job[Hint], frozen=True):
    """The rest of the turn, and why it is good."""

    seed: int

    def run(self, deadline: Deadline) -> Hint:
        turn = TurnJob(self.level, self.moves, self.cpu, self.seconds, self.seed)
        moves = turn.run(deadline.share(_CHOOSING_SHARE))
        try:
            reason = find_game(self.level.game).explain(position(self.level, self.moves), moves, deadline)
        except OutOfTime:
            reason = Reason()
        return Hint(moves, reason)


class TrialJob(Job[Finding], frozen=True):
    """Looks for a seed that makes the level fair: its own, then the next ones that `way`, round the end."""

    way: int

    def run(self, deadline: Deadline) -> Finding:
        trial, seeds = find_game(self.level.game).trial, list(self.level.seeds)[:: self.way]
        assert trial
        here = seeds.index(getattr(self.level, SEED))
        return trial.find(self.level, seeds[here:] + seeds[:here], deadline)


@lru_cache(maxsize=1)
def _cached_history(level: Level) -> tuple[list[str], list[State]]:
    return [], [level.start()]


def position(level: Level, moves: Sequence[str]) -> State:
    """The state after `moves`. Only those that differ from the last call's are played again."""
    known, states = _cached_history(level)
    shared = 0
    while shared < min(len(known), len(moves)) and known[shared] == moves[shared]:
        shared += 1
    if shared < len(moves):
        del known[shared:], states[shared + 1 :]
    for move in moves[shared:]:
        states.append(states[-1].play(move))
        known.append(move)
    return states[len(moves)]
