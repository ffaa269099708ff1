"""What the CPU's process is asked."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Protocol, Self

from game.core.cpu_levels import TURN_SECONDS
from game.core.deadline import Deadline
from game.core.level import Level
from game.core.state import State
from game.cpu.players import take_turn
from game.registry import find_game


class Job(Protocol):
    @property
    def level(self) -> Level: ...

    @property
    def cpu(self) -> str: ...

    def _replace(self, *, cpu: str) -> Self: ...

    @property
    def seconds(self) -> float:
        """The most that the answer may take."""

    def answer(self, deadline: Deadline) -> Any:
        """Anything but None."""


class TurnJob(NamedTuple):
    level: Level
    moves: tuple[str, ...]
    cpu: str
    seed: int
    seconds: float = TURN_SECONDS

    def answer(self, deadline: Deadline) -> list[str]:
        random = Random(f"{self.seed}:cpu:{len(self.moves)}")
        state = position(self.level, self.moves)
        return take_turn(find_game(self.level.game), state, self.cpu, deadline, random)


@lru_cache(maxsize=1)
def _last_line(level: Level) -> tuple[list[str], list[State]]:
    return [], [level.start()]


def position(level: Level, moves: Sequence[str]) -> State:
    """The state after `moves`. Only those that differ from the last question's are played again."""
    known, states = _last_line(level)
    shared = 0
    while shared < min(len(known), len(moves)) and known[shared] == moves[shared]:
        shared += 1
    if shared < len(moves):
        del known[shared:], states[shared + 1 :]
    for move in moves[shared:]:
        states.append(states[-1].play(move))
        known.append(move)
    return states[len(moves)]
