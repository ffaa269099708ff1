"""The value network: its inputs, WIDTH and NARROW rectified units, and one output from -1 to 1."""

from math import tanh
from typing import Any

import numpy as np

from .board import LOST, SCRATCH, WON, Board, Net, find_inputs
from .compiling import add_rows, inner, record, upper_layers
from .weights import INPUTS, NARROW, REACH, TOUCHES, WIDTH, Weights

WIN = 100.0
"""A proven win is worth this, less a little for each turn to it."""

_UNIT = 512
"""The first layer is summed in whole numbers, this many to 1."""

NET = record(
    first=(np.int16, (INPUTS, WIDTH)),
    bias=(np.int16, WIDTH),
    second=(np.float32, (WIDTH, NARROW)),
    second_bias=(np.float32, NARROW),
    last=(np.float32, NARROW),
    last_bias=np.float32,
)


def net_of(weights: Weights) -> Net:
    """The weights as the search uses them. A row of TOUCHES becomes what one more line adds."""
    net = aligned(NET)
    first = np.rint(weights.first * _UNIT).astype(np.int16)
    touches = first[TOUCHES:REACH].reshape(-1, 8, WIDTH)
    first[TOUCHES:REACH] = np.diff(touches, axis=1, prepend=0).reshape(-1, WIDTH)
    net["first"], net["bias"] = first, np.rint(weights.bias * _UNIT)
    net["second"], net["second_bias"] = weights.second / _UNIT, weights.second_bias
    net["last"], net["last_bias"] = weights.last, weights.last_bias[0]
    return net


def aligned(kind: np.dtype[np.void]) -> Any:
    """A blank record that starts on a cache line."""
    memory = np.zeros(kind.itemsize + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :][: kind.itemsize].view(kind)[0]


@inner
def heuristic(board: Board, net: Net) -> float:
    """What a position is worth to the player to move."""
    count = find_inputs(board)
    if count in (WON, LOST):
        return WIN if count == WON else -WIN
    add_rows(board.sums, SCRATCH, 2 * board.depth + board.mover, net.first, board.rows, count)
    return tanh(upper_layers(board.sums, SCRATCH, net.second, net.second_bias, net.last) + net.last_bias)
