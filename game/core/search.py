"""Best-first minimax over whole turns.

The tree grows at the end of its most promising line, with a bonus for lines seldom tried. That
follows forced sequences much deeper than alpha-beta does in the same time, and can stop at any moment.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import log, sqrt
from random import Random
from typing import Generic, Protocol, TypeVar

from .deadline import Deadline, OutOfTime
from .state import State

S = TypeVar("S", bound=State)
T = TypeVar("T")

WIN = 1_000_000.0
_DECIDED = WIN / 2
_MAX_WIDTH = 30_000
_MAX_NODES = 150_000
"""Limits the memory of a search, however much time it has."""


class GameModel(Protocol[S, T]):
    """What the search needs to know about a game with states S and turns T."""

    root_width: int
    width: int
    exploration: float
    """The weight, in the units of `heuristic`, of the bonus for lines seldom tried."""
    contempt: float
    """How far behind the CPU must be to settle for a draw."""

    def turns(self, state: S, width: int, deadline: Deadline) -> Sequence[T]:
        """At least one turn, the most promising first. A greater `width` looks at more of them."""

    def after(self, state: S, turn: T) -> S:
        """The position that `turn` leads to."""

    def heuristic(self, state: S) -> float:
        """What an unfinished game is worth to the player to move; WIN if this turn can win it."""


class _Node(Generic[S, T]):
    """A turn and its value to the player who plays it. Only nodes with replies keep a state."""

    __slots__ = ("over", "replies", "state", "turn", "value", "visits")
    state: S

    def __init__(self, turn: T, value: float, over: bool) -> None:
        self.turn = turn
        self.value = value
        self.over = over
        self.visits = 1
        self.replies: Sequence[_Node[S, T]] = ()


class Search(Generic[S, T]):
    """The choice of one turn. Every evaluation gets a random error, in a range as wide as `noise`."""

    def __init__(
        self, model: GameModel[S, T], deadline: Deadline, random: Random, noise: float = 0.05
    ) -> None:
        self._model = model
        self._deadline = deadline
        self._random = random
        self._noise = noise
        self.nodes = 0
        self._player = 0
        self._choices: list[_Node[S, T]] = []

    def best_turn(self, state: S, lines: int = _MAX_NODES) -> T:
        """The best turn after following up to `lines` lines one turn further each."""
        self._player = state.player
        width = self._model.root_width
        turns = self._model.turns(state, width, self._deadline.share(0.3))
        choices = self._choices = []
        with suppress(OutOfTime):
            self._add_nodes(state, turns, choices)
            for line in range(lines + 1):
                # When every turn seen loses, look among more of them before giving in.
                while _best_value(choices) < -_DECIDED and width < _MAX_WIDTH:
                    self._deadline.check()
                    width *= 5
                    known = set(turns)
                    wider = self._model.turns(state, width, self._deadline.share(0.4))
                    turns = [*turns, *(turn for turn in wider if turn not in known)]
                    self._add_nodes(state, turns[len(known) :], choices)
                settled = len(choices) == 1 or abs(_best_value(choices)) > _DECIDED
                if settled or line == lines or self.nodes > _MAX_NODES:
                    break
                self._deadline.check()
                self._expand(state, choices, line + 2)
        if len(choices) < len(turns) and _best_value(choices) < -_DECIDED:
            return turns[len(choices)]  # not evaluated in time, so not known to lose
        return max(choices, key=lambda node: node.value).turn

    def value_of(self, state: S) -> float:
        """What `state` is worth to player 0, in the units of `heuristic`."""
        self.best_turn(state)
        unproven = not self._choices or (_best_value(self._choices) < -_DECIDED and self._deadline.passed())
        value = self._model.heuristic(state) if unproven else _best_value(self._choices)
        return -value if state.player else value

    def _add_nodes(self, state: S, turns: Sequence[T], nodes: list[_Node[S, T]]) -> None:
        """Add a node for each turn, up to the first that wins."""
        for turn in turns:
            self._deadline.check()
            after = self._model.after(state, turn)
            if after.outcome:
                winner = after.outcome.winner
                if winner is None:
                    value = self._model.contempt * (-1 if state.player == self._player else 1)
                else:
                    value = (WIN + 2) * (1 if winner == state.player else -1)
            else:
                value = self._model.heuristic(after) * (1 if after.player == state.player else -1)
            if abs(value) < _DECIDED:
                value += (self._random.random() - 0.5) * self._noise
            nodes.append(_Node(turn, value, after.outcome is not None))
            self.nodes += 1
            if value > WIN:
                break

    def _expand(self, state: S, choices: Sequence[_Node[S, T]], visits: int) -> None:
        """Follow the most promising line to its end, evaluate the turns there, and back up their values."""
        model = self._model
        line: list[tuple[int, _Node[S, T]]] = []
        while True:
            bonus = model.exploration * sqrt(log(visits))
            priorities = [node.value + bonus / sqrt(node.visits) for node in choices]
            node = choices[priorities.index(max(priorities))]
            line.append((state.player, node))
            if not node.replies:
                break
            state, choices, visits = node.state, node.replies, node.visits
        if not node.over:
            node.state = model.after(state, node.turn)
            replies: list[_Node[S, T]] = []
            self._add_nodes(node.state, model.turns(node.state, model.width, self._deadline), replies)
            node.replies = replies
        for player, node in reversed(line):
            node.visits += 1
            if node.replies:
                value = _best_value(node.replies)
                if abs(value) > _DECIDED:
                    value -= 1 if value > 0 else -1  # a win is better sooner, a loss later
                node.value = value if node.state.player == player else -value


def _best_value(nodes: Sequence[_Node[S, T]]) -> float:
    return max([node.value for node in nodes], default=-WIN)
