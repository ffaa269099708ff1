"""Best-first minimax in a graph of positions, with a bonus for lines seldom tried.

A position's branches are its whole turns. Where those are many, the long ones are cut at a bounce: such a
branch leads to a position with the same player to move, which is judged and expanded like any other. So no
ending is left out, however many there are, and a proven result is exact.
"""

from math import log, sqrt
from typing import Any, NamedTuple

import numpy as np

from . import board as b
from .board import IS_GOAL, LONGEST_GAME, Board, Net
from .compiling import compiled, inner, lowest_bit, record
from .network import WIN, aligned, heuristic

Tree = Any

PROVEN = 2.0
MOST_BRANCHES, MOST_NODES, SLOTS = 2_400_000, 500_000, 1 << 20
_LONGEST_BRANCH = 9
_WIDEST = 512

BRANCH = record(
    value=np.float32,  # to the player who takes it
    mean=np.float32,  # of the values found beyond it
    visits=np.int32,
    node=np.int32,  # where it leads, or 0 until that is expanded
    steps=np.int32,  # three bits for each step, under a leading 1; negative if the turn goes on
)
NODE = record(key=np.int64, first=np.int32, end=np.int32, value=np.float32, visits=np.int32)
TREE = record(
    branches=(BRANCH, MOST_BRANCHES),
    nodes=(NODE, MOST_NODES),
    slots=(np.int32, SLOTS),
    branch_count=np.int64,
    node_count=np.int64,
    judged=np.int64,
    line=(np.int64, LONGEST_GAME),  # the branches that the board has been taken along
    depths=(np.int64, LONGEST_GAME),
    owners=(np.int64, LONGEST_GAME),
    length=np.int64,
    left=(np.int64, _LONGEST_BRANCH),
    keys=(np.int64, _WIDEST),
    exploration=np.float64,
    smoothing=np.float64,
    bounces=np.int64,
    reach=np.int64,
)


class SearchSettings(NamedTuple):
    exploration: float
    """The weight of the bonus for lines seldom tried."""
    smoothing: float
    """How far a branch's value is pulled towards the mean of what was found beyond it."""
    reach: int
    bounces: int
    """How deep in a turn, and at how many bounces in all, one position's branches go on."""


def new_tree(settings: SearchSettings) -> Tree:
    tree = aligned(TREE)
    for name, value in settings._asdict().items():
        tree[name] = value
    return tree


@inner
def follow(board: Board, net: Net, steps: int) -> None:
    steps, shift = abs(steps), 0
    while steps >> shift + 3:
        shift += 3
    while shift:
        shift -= 3
        b.step(board, net, steps >> shift & 7)


@inner
def _slot(tree: Tree, key: int) -> int:
    slot = key % SLOTS
    while tree.slots[slot] and tree.nodes[tree.slots[slot]].key != key:
        slot = (slot + 1) % SLOTS
    return slot


@inner
def _branch_value(value: float, steps: int) -> float:
    """A position's value as that of the branch to it. A win is better sooner, and a loss later."""
    value -= 0.01 * (int(value > PROVEN) - int(value < -PROVEN))
    return value if steps < 0 else -value


@inner
def _best_value(tree: Tree, node: Any) -> float:
    best = -WIN
    for index in range(node.first, node.end):
        best = max(best, tree.branches[index].value)
    return best


@inner
def _expand(tree: Tree, board: Board, net: Net) -> Any:
    """The node of the board's position. If it is new, it gets every branch that does not lose at once."""
    slot = _slot(tree, b.key_of(board))
    if tree.slots[slot]:
        return tree.slots[slot]
    tree.node_count += 1
    tree.slots[slot] = tree.node_count
    node = tree.nodes[tree.node_count]
    node.key, node.first, node.visits = b.key_of(board), tree.branch_count, 1
    mover, depth, steps, bounces, known = board.mover, 0, 1, 0, 0
    tree.left[0] = board.free[board.ball]
    while depth or tree.left[0]:
        if not tree.left[depth]:
            b.step_back(board)
            depth, steps = depth - 1, steps >> 3
            continue
        direction = lowest_bit(tree.left[depth])
        tree.left[depth] &= tree.left[depth] - 1
        b.step(board, net, direction)
        new = True
        for index in range(known if depth > 1 else 0):  # it takes three steps to get somewhere by two routes
            new &= tree.keys[index] != b.key_of(board)
        tree.keys[known] = b.key_of(board)
        known += new
        goes_on, exits = board.mover == mover, board.free[board.ball]
        cheap = not exits & exits - 1 or (bounces < tree.bounces and depth < tree.reach)
        fits = depth + 1 < _LONGEST_BRANCH and known < _WIDEST - 80
        if new and goes_on and cheap and fits and not IS_GOAL[board.ball]:
            depth, steps, bounces = depth + 1, steps << 3 | direction, bounces + (exits & exits - 1 != 0)
            tree.left[depth] = exits
            continue
        if new:
            branch = tree.branches[tree.branch_count]
            branch.steps = (steps << 3 | direction) * (-1 if goes_on else 1)
            branch.value = branch.mean = _branch_value(heuristic(board, net), branch.steps)
            branch.visits, branch.node = 1, 0
            tree.branch_count += branch.value > -PROVEN
            tree.judged += 1
        b.step_back(board)
    node.end = tree.branch_count
    node.value = _best_value(tree, node)
    return tree.node_count


@inner
def _most_promising(tree: Tree, node: Any) -> int:
    bonus, best, chosen = tree.exploration * sqrt(log(node.visits + 1)), -2 * WIN, 0
    for index in range(node.first, node.end):
        branch = tree.branches[index]
        score = branch.value + tree.smoothing * (branch.mean - branch.value) + bonus / sqrt(branch.visits)
        if score > best and branch.value > -PROVEN:
            best, chosen = score, index
    return chosen


@inner
def _extend(tree: Tree, board: Board, net: Net, root: int) -> None:
    """Expand the position at the end of the most promising line, and back its value up."""
    length, index = 0, root
    while index and abs(tree.nodes[index].value) < PROVEN:
        chosen = _most_promising(tree, tree.nodes[index])
        if length >= tree.length or tree.line[length] != chosen:  # the board keeps what the last line shares
            while board.depth > tree.depths[length]:
                b.step_back(board)
            follow(board, net, tree.branches[chosen].steps)
            tree.line[length], tree.depths[length + 1], tree.length = chosen, board.depth, length + 1
        tree.owners[length] = index
        length, index = length + 1, tree.branches[chosen].node
    if not index:
        index = tree.branches[tree.line[length - 1]].node = _expand(tree, board, net)
    value = tree.nodes[index].value
    found = min(1, max(-1, value))
    for level in range(length - 1, -1, -1):
        branch, node = tree.branches[tree.line[level]], tree.nodes[tree.owners[level]]
        found = found if branch.steps < 0 else -found
        branch.value = _branch_value(value, branch.steps)
        branch.visits += 1
        branch.mean += (found - branch.mean) / branch.visits
        node.visits += 1
        node.value = value = _best_value(tree, node)


@inner
def is_full(tree: Tree, part: float) -> bool:
    return bool(tree.branch_count > part * MOST_BRANCHES or tree.node_count > part * MOST_NODES)


@inner
def clear(tree: Tree) -> None:
    for slot in range(SLOTS):
        tree.slots[slot] = 0
    tree.branch_count = tree.node_count = 0


@inner
def grow(tree: Tree, board: Board, net: Net, lines: int, fill_limit: float) -> Any:
    """Follow so many more lines from a board that has just been set up, and return its node."""
    b.compute_sums(board, net)
    root = _expand(tree, board, net)
    tree.length = tree.depths[0] = 0
    for _ in range(lines):
        if abs(tree.nodes[root].value) > PROVEN or is_full(tree, fill_limit):
            break
        _extend(tree, board, net, root)
    while board.depth:
        b.step_back(board)
    return root


@inner
def best_branch(tree: Tree, node: Any) -> int:
    """A value counts for more, the more it has been visited. -1 if every turn loses at once."""
    best, chosen = -2 * WIN, -1
    for index in range(node.first, node.end):
        branch = tree.branches[index]
        score = branch.value
        if abs(score) < PROVEN:
            score += tree.smoothing * (branch.mean - branch.value) + log(branch.visits) / 10
        if score > best:
            best, chosen = score, index
    return chosen


@compiled
def search(
    tree: Tree, board: Board, net: Net, free: Any, ball: int, mover: int, lines: int, fill_limit: float
) -> tuple[float, int, bool]:
    """Follow more lines. Returns the position's value, its best branch's steps or 0, and if that is final.

    It stops when the part `fill_limit` of the tree is full. A negative one clears the tree first.
    """
    if fill_limit < 0:
        clear(tree)
    b.set_up(board, free, ball, mover)
    node = tree.nodes[grow(tree, board, net, lines, fill_limit)]
    best = best_branch(tree, node)
    settled = abs(node.value) > PROVEN or is_full(tree, fill_limit)
    return node.value, tree.branches[best].steps if best >= 0 else 0, settled
