"""The value network: its inputs, WIDTH and NARROW rectified units, and one output from -1 to 1."""

from io import BytesIO
from math import tanh
from pathlib import Path
from typing import Any, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from ...core.errors import BadInput
from ...core.i18n import tr
from ...storage.files import INSTALL_DIR, write_atomic
from .board import INPUTS, LOST, REACH, SCRATCH, TOUCHES, WON, Board, Net, find_inputs
from .compiling import NARROW, WIDTH, add_rows, inner, record, upper_layers

SHIPPED = INSTALL_DIR / "assets" / "master" / "classic.npz"
LOAD_ERRORS = (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile)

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

Floats = NDArray[np.float32]
SHAPES = ((INPUTS, WIDTH), (WIDTH,), (WIDTH, NARROW), (NARROW,), (NARROW,), (1,))


class Weights(NamedTuple):
    first: Floats
    bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises BadInput."""
        try:
            with np.load(path, allow_pickle=False) as file:
                arrays = [file[name].astype(np.float32) for name in cls._fields]
        except LOAD_ERRORS as error:
            problem = tr("{file}: Master's weights cannot be read ({error})", file=path.name, error=error)
            raise BadInput(problem) from None
        if tuple(array.shape for array in arrays) != SHAPES:
            raise BadInput(tr("{file}: these weights are for another network", file=path.name))
        return cls(*arrays)

    def save(self, path: Path) -> None:
        """Raises OSError."""
        halves: dict[str, Any] = {name: array.astype(np.float16) for name, array in self._asdict().items()}
        np.savez_compressed(file := BytesIO(), **halves)
        write_atomic(path, file.getvalue())

    def net(self) -> Net:
        """As the search uses them. A row of TOUCHES becomes what one more line adds."""
        net = aligned(NET)
        first = np.rint(self.first * _UNIT).astype(np.int16)
        touches = first[TOUCHES:REACH].reshape(-1, 8, WIDTH)
        first[TOUCHES:REACH] = np.diff(touches, axis=1, prepend=0).reshape(-1, WIDTH)
        net["first"], net["bias"] = first, np.rint(self.bias * _UNIT)
        net["second"], net["second_bias"] = self.second / _UNIT, self.second_bias
        net["last"], net["last_bias"] = self.last, self.last_bias[0]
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
