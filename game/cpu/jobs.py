"""The jobs that the CPU's process is given."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from ..core.deadline import Deadline
from ..core.game import Finding
from ..core.level import SEED, Level
from ..core.state import State
from ..registry import find_game
from .players import take_turn

A = TypeVar("A")


class Job(Struct, Generic[A], frozen=True):
    """Up to `seconds` of work on the position after `moves`, with an answer of type A."""

    level: Level
    moves: tuple[str, ...]
    cpu: str
    seconds: float

    def run(self, deadline: Deadline) -> A:
        """The answer is never None, and holds no translated text: the CPU's process has no language."""
        raise NotImplementedError


class TurnJob(Job[list[str]], frozen=True):
    seed: int

    def run(self, deadline: Deadline) -> list[str]:
        random = Random(f"{self.seed}:cpu:{len(self.moves)}")
        state = position(self.level, self.moves)
        return take_turn(find_game(self.level.game), state, self.cpu, deadline, random)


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
