"""Alpha-beta with iterative deepening, for a search that may judge only a few hundred positions.

Most moves in Paper Grid stay legal, and stay good, whatever is played elsewhere. So the reply that refuted
one move is tried first against the next, often before any list of moves is made.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from math import inf

from ...core.deadline import OutOfTime, WorkDeadline
from ...core.search import WIN
from ..cpu.break_ins import break_ins
from ..cpu.candidates import advances, candidates, defences
from ..cpu.debts import after_instalment, instalment
from ..field import Layout
from ..pieces import Move
from ..rules import GridState

_WIDTH = 12
"""The candidates that are judged in a position below the root."""
_FOLLOWED = 6
"""How many of those are searched further."""
_ROOT_FOLLOWED = 12
_DEEPEST = 12
_MARGIN = 0.9
"""For each turn left to search, how far a position's value is taken to be able to fall."""
_DECIDED = WIN / 2
_SLIVER = 1e-6


class _Node:
    """A position with no debt. Its values are to the player to move."""

    __slots__ = ("best", "children", "judged", "moves", "state", "value")

    def __init__(self, state: GridState, judged: float) -> None:
        self.state = state
        self.judged = self.value = judged
        """Without a search, and by the latest search."""
        self.best: Move | None = None
        self.moves: list[Move] = []
        self.children: dict[Move, _Node] = {}


class Lookahead:
    """The choice of one move, in a position with no debt. Each position judged is a unit of `work`."""

    def __init__(self, state: GridState, judge: Callable[[GridState], float], work: WorkDeadline) -> None:
        self._root = _Node(state, 0)
        self._judge = judge
        self._work = work
        self._nodes: dict[tuple[Layout, int], _Node] = {}
        self._killers: dict[int, list[Move]] = {}

    def best_first(self, likings: Mapping[Move, float]) -> list[Move]:
        """The moves of `likings`, the best first. Each move's liking is added to its value."""
        order, values = list(likings), dict[Move, float]()
        with suppress(OutOfTime):
            for move in order:
                values[move] = likings[move] - self._child(self._root, move).judged
        order.sort(key=lambda move: -values.get(move, -_DECIDED))
        with suppress(OutOfTime):
            for depth in range(1, _DEEPEST if len(order) > 1 else 0):
                if abs(self._deepen(order, likings, depth)) > _DECIDED:
                    break
        return order

    def _deepen(self, order: list[Move], likings: Mapping[Move, float], depth: int) -> float:
        """Search each move `depth` turns further, and bring one that proves better to the front at once."""
        best = -inf
        for index, move in enumerate(order.copy()):
            if index >= _ROOT_FOLLOWED and best > -_DECIDED:
                break
            child, liking = self._child(self._root, move), likings[move]
            value = liking + self._try(child, index, depth, 1, best - liking, inf)
            if value > best + _SLIVER:
                best = value
                order.insert(0, order.pop(index))
        order[1:] = sorted(order[1:], key=lambda move: self._child(self._root, move).value - likings[move])
        return best

    def _try(self, child: _Node, index: int, depth: int, ply: int, alpha: float, beta: float) -> float:
        """What the move to `child` is worth. A late one must first show promise in a shallower search."""
        if (
            index > 2
            and depth > 1
            and (value := -self._search(child, depth - 1, ply, -beta, -alpha)) <= alpha
        ):
            return value
        return -self._search(child, depth, ply, -beta, -alpha)

    def _search(self, node: _Node, depth: int, ply: int, alpha: float, beta: float) -> float:
        if abs(node.judged) > _DECIDED:
            return node.judged * (1 - ply / 1000)  # a win is better sooner, a loss later
        if node.state.threats() and ply < _DEEPEST:
            depth = max(depth, 1)
        elif depth <= 0 or node.judged - _MARGIN * depth >= beta:
            return node.judged
        self._work.spend(0.1)
        best = -inf
        for index, move in enumerate(self._ordered(node, depth, ply)):
            if depth > 1 and index >= _FOLLOWED and best > -_DECIDED:
                break
            value = self._try(self._child(node, move), index, depth - 1, ply + 1, max(alpha, best), beta)
            if value > best:
                best, node.best = value, move
            if best >= beta:
                break
        if node.best and best > alpha:
            others = [move for move in self._killers.get(ply, ()) if move != node.best]
            self._killers[ply] = [node.best, *others[:1]]
        node.value = best
        return best

    def _ordered(self, node: _Node, depth: int, ply: int) -> Iterator[Move]:
        """What was best here before, what was best in like positions, and only then the candidates."""
        state = node.state
        killers = [move for move in self._killers.get(ply, ()) if move[1] & state.targets(move[0])]
        first = dict.fromkeys([node.best, *killers] if node.best else killers)
        yield from first
        if not node.moves:
            self._work.spend(1)
            node.moves = _likely_moves(state)
        rest = [move for move in node.moves if move not in first]
        yield from sorted(rest, key=lambda move: self._child(node, move).value) if depth > 1 else rest

    def _child(self, node: _Node, move: Move) -> _Node:
        """With any debts paid in the most obvious way."""
        if move not in node.children:
            self._work.check()
            state = node.state.play_unchecked(*move)
            while state.in_debt:
                self._work.spend(0.5)
                state = after_instalment(state, instalment(state))
            node.children[move] = self._node(state, 1 - node.state.player)
        return node.children[move]

    def _node(self, state: GridState, player: int) -> _Node:
        if state.outcome:
            return _Node(state, WIN if state.outcome.winner == player else -WIN)
        key = state.field.layout, player
        if key not in self._nodes:
            self._nodes[key] = _Node(state, self._judge(state))
        return self._nodes[key]


def _likely_moves(state: GridState) -> list[Move]:
    if state.threats():
        return list(dict.fromkeys(defences(state) + candidates(state, 2 * _WIDTH)))
    ways = [way for way in break_ins(state.field, state.player) if way.turns <= 4]
    return list(dict.fromkeys(candidates(state, _WIDTH) + advances(state, ways)[:3]))
