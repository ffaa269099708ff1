"""The policy network: rectified layers from a position's inputs to the chance of each step."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...storage.files import INSTALL_DIR, write_atomic
from .features import ONE, Inputs

SHIPPED = INSTALL_DIR / "assets" / "imitation" / "policy.npz"

Floats = NDArray[np.float32]


class Policy(NamedTuple):
    weights: list[Floats]
    biases: list[Floats]

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as file:
            arrays = [file[name].astype(np.float32) for name in file.files]
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def save(self, path: Path) -> None:
        halves: list[Any] = [array.astype(np.float16) for array in (*self.weights, *self.biases)]
        np.savez_compressed(file := BytesIO(), *halves)
        write_atomic(path, file.getvalue())

    def layers(self, inputs: Inputs) -> list[Floats]:
        """The values in every layer. The last has the log of each step's chance."""
        layers = [inputs * np.float32(1 / ONE)]
        for weights, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + bias, 0))
        scores = np.where(inputs[:, :8], layers[-1] @ self.weights[-1] + self.biases[-1], np.float32(-1e4))
        scores -= scores.max(1, keepdims=True)
        return [*layers, scores - np.log(np.exp(scores).sum(1, keepdims=True))]


@cache
def shipped() -> Policy:
    return Policy.load(SHIPPED)
