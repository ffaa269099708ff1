"""The compiled parts of training: self-play, and the gradient."""

from typing import Any

import numpy as np

from ..directions import DIRECTIONS_IN
from . import board as b
from . import search
from .board import INSIDE, LONGEST_GAME, Board, Net
from .compiling import compiled, inner, record
from .search import PROVEN, Tree
from .weights import INPUTS, PITCH, POINTS, TOUCHES, WIDTH

SAMPLE = record(free=(np.uint8, POINTS), ball=np.uint8, mover=np.uint8, value=np.float32)

_CENTRE = PITCH.centre
_MIRRORED_POINT = np.array([PITCH.point((-PITCH.spot(p)[0], PITCH.spot(p)[1])) for p in range(POINTS)])
_MIRRORED_MASK = np.array([sum(1 << -one % 8 for one in directions) for directions in DIRECTIONS_IN])

_LEAST_VISITS = 6
"""A position off the line of play is a candidate once it has been visited this often, or by chance."""

_SAMPLED_SHARE = 0.3
"""The part of the candidates that is learnt from. With all, the network learns each game by heart."""

_TD_LAMBDA = 0.75
"""The part of a played position's value that comes from the next one's."""

_NOISY = 0.06
"""How often a turn is chosen with noise, after the opening."""


@inner
def _add_sample(samples: Any, count: int, board: Board, value: float) -> int:
    sample = samples[count % len(samples)]
    for point in range(POINTS):
        sample.free[point] = board.free[point]
    sample.ball, sample.mover, sample.value = board.ball, board.mover, min(1, max(-1, value))
    return count + 1


@inner
def _sample_tree(tree: Tree, board: Board, net: Net, root: int, played: int, samples: Any, count: int) -> int:
    """Add samples for the positions that were searched from `root` and will not be played."""
    level = 0
    tree.owners[0], tree.line[0], tree.depths[0] = root, tree.nodes[root].first, 0
    while level >= 0:
        index = tree.line[level]
        while board.depth > tree.depths[level]:
            b.step_back(board)
        if index == tree.nodes[tree.owners[level]].end:
            level -= 1
            continue
        tree.line[level] += 1
        branch = tree.branches[index]
        node = tree.nodes[branch.node]
        if index == played or not branch.node:
            continue
        if node.visits >= _LEAST_VISITS or np.random.random() < 0.15:
            search.follow(board, net, branch.steps)
            if np.random.random() < _SAMPLED_SHARE:
                count = _add_sample(samples, count, board, node.value)
            level += 1
            tree.owners[level], tree.line[level], tree.depths[level] = branch.node, node.first, board.depth
    return count


@inner
def _noisy_choice(tree: Tree, node: Any, spread: float) -> int:
    best, chosen = -1e9, -1
    for index in range(node.first, node.end):
        score = tree.branches[index].value + spread * np.random.random()
        if score > best:
            best, chosen = score, index
    return chosen


@compiled
def play_games(tree: Tree, board: Board, net: Net, samples: Any, games: int, lines: int, seed: int) -> int:
    """Play games, and put their samples in the ring buffer `samples`. Returns how many there were."""
    np.random.seed(seed)
    count = 0
    played = np.empty(LONGEST_GAME, np.int64)
    noisy = np.empty(LONGEST_GAME, np.bool_)
    for _ in range(games):
        search.clear(tree)
        b.set_up(board, INSIDE, _CENTRE, 0)
        opening, length = np.random.randint(2, 12), 0
        while b.find_inputs(board) >= 0:
            b.set_up(board, board.free, board.ball, board.mover)
            root = search.grow(tree, board, net, lines * (length >= opening), 0.9)
            node = tree.nodes[root]
            noisy[length] = length < opening or (np.random.random() < _NOISY and abs(node.value) < PROVEN)
            spread = 0.6 if length >= opening else 3.0 if length < 3 else 1.0
            chosen = _noisy_choice(tree, node, spread) if noisy[length] else search.best_branch(tree, node)
            count = _sample_tree(tree, board, net, root, chosen, samples, count)
            played[length] = count % len(samples)
            count, length = _add_sample(samples, count, board, node.value), length + 1
            if chosen < 0:
                break
            search.follow(board, net, tree.branches[chosen].steps)
        for turn in range(length - 2, -1, -1):
            sample, following = samples[played[turn]], samples[played[turn + 1]]
            later = following.value if following.mover == sample.mover else -following.value
            sample.value += _TD_LAMBDA * (later - sample.value) * (not noisy[turn])
    return count


@inner
def _inputs(board: Board, sample: Any, mirrored: bool) -> int:
    """Put a sample's inputs in the board's rows, and return how many there are."""
    for point in range(POINTS):
        mask = sample.free[point]
        board.free[_MIRRORED_POINT[point] if mirrored else point] = _MIRRORED_MASK[mask] if mirrored else mask
    ball = _MIRRORED_POINT[sample.ball] if mirrored else np.int64(sample.ball)
    b.set_up(board, board.free, ball, np.int64(sample.mover))
    count = b.find_inputs(board)
    for point in range(POINTS if count >= 0 else 0):
        drawn = INSIDE[point] ^ board.free[point]
        board.rows[count] = TOUCHES + 8 * b.seen_by(board.mover, point) + b.touches(board, point) - 1
        count += drawn != 0
        for direction in range(2, 6):
            board.rows[count] = b.line_row(board.mover, point, direction)
            count += drawn >> direction & 1
    return count


@compiled
def first_layer(board: Board, samples: Any, mirrored: Any, first: Any, rows: Any, counts: Any) -> Any:
    """The sums of the first layer for a batch. Its inputs are left in `rows` and `counts`."""
    sums = np.zeros((len(samples), WIDTH), np.float32)
    for number in range(len(samples)):
        counts[number] = max(0, _inputs(board, samples[number], mirrored[number]))
        for index in range(counts[number]):
            rows[number, index] = row = board.rows[index]
            for unit in range(WIDTH):
                sums[number, unit] += first[row, unit]
    return sums


@compiled
def first_gradient(gradients: Any, rows: Any, counts: Any) -> Any:
    gradient = np.zeros((INPUTS, WIDTH), np.float32)
    for number in range(len(gradients)):
        for index in range(counts[number]):
            row = rows[number, index]
            for unit in range(WIDTH):
                gradient[row, unit] += gradients[number, unit]
    return gradient


@compiled
def adam(weights: Any, gradient: Any, mean: Any, square: Any, average: Any, rate: float) -> None:
    """One step with a little decay, on flat arrays. `average` is the moving average that plays."""
    f = np.float32
    for index in range(len(weights)):
        mean[index] += f(0.1) * (gradient[index] - mean[index]) + f(1e-20)  # or it sinks to slow denormals
        square[index] += f(0.002) * (gradient[index] * gradient[index] - square[index]) + f(1e-16)
        change = mean[index] / (np.sqrt(square[index]) + f(1e-6)) + f(0.05) * weights[index]
        weights[index] -= f(rate) * change
        average[index] += f(0.005) * (weights[index] - average[index])
