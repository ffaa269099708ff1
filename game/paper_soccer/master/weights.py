"""The shape of the value network, and its weights in a file. This needs numpy, but not numba."""

from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from ...core.errors import BadInput
from ...core.i18n import tr
from ...storage.files import INSTALL_DIR, write_atomic
from ..level import CLASSIC

SHIPPED = INSTALL_DIR / "assets" / "master" / "classic.npz"
LOAD_ERRORS = (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile)

PITCH = CLASSIC.start().pitch
POINTS = PITCH.size

# The network's inputs, as the player to move sees the pitch: attacking north. Each is the first of its rows.
LINE = 0  # a line is drawn from a point in one of the directions 2 to 5
TOUCHES = LINE + 4 * POINTS  # a point has 1 to 8 lines
REACH = TOUCHES + 8 * POINTS  # a touched or fresh point is 0, 1 or 2 turns away; or it is cut off
BALL = REACH + 7 * POINTS
EXITS = BALL + POINTS  # the ball's free steps
NEAR = EXITS + 256  # those of them that end the turn
GOALS = NEAR + 256  # the turns to each goal, FAR if it is cut off
ROOM = GOALS + 100  # how many fresh points can still be reached
INPUTS = ROOM + 66
FAR = 9

WIDTH, NARROW = 160, 32
"""The sizes of the two hidden layers."""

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
