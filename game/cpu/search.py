"""Alpha-beta search over whole turns, deepened until the time is up."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import Generic, Protocol, TypeVar

from game.cpu.deadline import Deadline, OutOfTime
from game.state import State

S = TypeVar("S", bound=State)
T = TypeVar("T")

WIN = 1_000_000.0
_DECIDED = WIN / 2
_DEEPEST = 40
_WIDEST = 30_000


class Knowledge(Protocol[S, T]):
    """What the search needs to know about a game with states S and turns T."""

    root_width: int
    width: int

    def turns(self, state: S, width: int, deadline: Deadline) -> Sequence[T]:
        """At least one turn, the most promising first. A greater `width` looks at more of them."""

    def after(self, state: S, turn: T) -> S:
        """The position that `turn` leads to."""

    def judge(self, state: S) -> float:
        """What an unfinished game is worth to the player to move; WIN if this turn can win it."""


class Search(Generic[S, T]):
    """The choice of one turn. Values are for the player to move; sooner wins are worth more."""

    def __init__(self, knowledge: Knowledge[S, T], deadline: Deadline, random: Random) -> None:
        self._knowledge = knowledge
        self._deadline = deadline
        self._random = random
        self._refutations: dict[S, T] = {}
        self._cut_short = False

    def best(self, state: S, depth: int = _DEEPEST, noise: float = 0.01) -> T:
        """The best turn found within `depth` turns, each misjudged by up to `noise`.

        When every turn loses, the search looks among more of them before it gives in.
        """
        width = self._knowledge.root_width
        turns = list(self._knowledge.turns(state, width, self._deadline.share(0.3)))
        with suppress(OutOfTime):
            while self._deepen(state, turns, depth, noise) < -_DECIDED and width < _WIDEST:
                width *= 5
                known = set(turns)
                wider = self._knowledge.turns(state, width, self._deadline.share(0.4))
                turns += [turn for turn in wider if turn not in known]
                if len(turns) == len(known):
                    break
        return turns[0]

    def _deepen(self, state: S, turns: list[T], deepest: int, noise: float) -> float:
        """Keep the best turn so far at the front of `turns`, and return its last value."""
        errors = {turn: self._random.uniform(0, noise) for turn in turns}
        best = 0.0
        for depth in range(1, deepest + 1):
            best, self._cut_short = -inf, False
            for index, turn in enumerate(list(turns)):
                value = self._try(state, turn, depth, best - errors[turn], inf, 1)
                value += errors[turn] if abs(value) < _DECIDED else 0
                if value > best + 1e-9:
                    best = value
                    turns.insert(0, turns.pop(index))
            if abs(best) > _DECIDED or not self._cut_short or (len(turns) == 1):
                break
        return best

    def _try(self, state: S, turn: T, depth: int, alpha: float, beta: float, ply: int) -> float:
        self._deadline.check()
        after = self._knowledge.after(state, turn)
        if after.outcome:
            winner = after.outcome.winner
            return 0.0 if winner is None else (WIN - ply) * (1 if winner == state.player else -1)
        if after.player == state.player:
            return self._value(after, depth - 1, alpha, beta, ply + 1)
        return -self._value(after, depth - 1, -beta, -alpha, ply + 1)

    def _value(self, state: S, depth: int, alpha: float, beta: float, ply: int) -> float:
        judged = self._knowledge.judge(state)
        if abs(judged) == WIN:
            return judged - ply if judged > 0 else judged + ply
        if depth == 0:
            self._cut_short = True
            return judged
        turns = self._knowledge.turns(state, self._knowledge.width, self._deadline)
        if (first := self._refutations.get(state)) is not None:
            turns = [first, *(turn for turn in turns if turn != first)]
        best = -inf
        for turn in turns:
            value = self._try(state, turn, depth, max(alpha, best), beta, ply)
            if value > best:
                best, self._refutations[state] = value, turn
                if best >= beta:
                    break
        return best
