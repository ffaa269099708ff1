"""The `train` command: rounds of self-play, while the network learns from the positions of earlier rounds."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from math import ceil
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

import numpy as np

from ...core.errors import BadInput, os_reason
from ...core.i18n import tr
from ...storage.files import write_atomic
from . import training_kernels as kernels
from .board import BOARD, Net
from .network import aligned, net_of
from .search import SearchSettings, new_tree
from .weights import LOAD_ERRORS, SHAPES, Weights

_SETTINGS = SearchSettings(exploration=0.25, smoothing=0.5, reach=2, bounces=12)
_BUFFER = 3_000_000  # samples
_BATCH = 1024
_SAMPLE_REUSE = 1.5
"""How often each position is learnt from, on average."""

_THREADS = min(8, os.cpu_count() or 1)
_GAMES_A_TASK = 25
_ROUNDS_A_SAVE = 10
_SIZES = [int(np.prod(shape)) for shape in SHAPES]


class Progress(NamedTuple):
    rounds: int
    positions: int
    error: float


def _shaped(flat: Any) -> Weights:
    parts = np.split(flat, np.cumsum(_SIZES)[:-1])
    return Weights(*(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)))


class Training:
    """A run that is kept in `folder`. It depends on its seed and settings, not on how many threads play."""

    def __init__(self, folder: Path, seed: int, games: int) -> None:
        """Raises BadInput."""
        self._folder, self._seed, self._games = folder, seed, games
        self._board, self._memory = aligned(BOARD), SimpleQueue[tuple[Any, ...]]()
        for _ in range(_THREADS):
            self._memory.put((new_tree(_SETTINGS), aligned(BOARD), np.zeros(_BUFFER // 10, kernels.SAMPLE)))
        self._samples = np.zeros(_BUFFER, kernels.SAMPLE)
        self._state = np.zeros((4, sum(_SIZES)), np.float32)
        """The weights, Adam's two moments, and the weights' trailing average."""
        self.rounds = self._count = self._newest_count = 0
        if (folder / "run.npz").exists():
            self._resume(folder / "run.npz")
        else:
            random = np.random.default_rng(seed)
            for array, spread in zip(_shaped(self._state[0]), (0.03, 0, 0.12, 0, 0.1, 0), strict=True):
                array[...] = random.normal(0, spread, array.shape)
            self._state[2], self._state[3] = 1e-6, self._state[0]

    def _resume(self, path: Path) -> None:
        try:
            with np.load(path, allow_pickle=False) as file:
                seed, self.rounds, self._count, self._newest_count = map(int, file["counts"])
                self._state[...] = file["state"]
                self._samples[: min(self._count, _BUFFER)] = file["samples"]
        except LOAD_ERRORS as error:
            problem = tr("{path} cannot be resumed, and is left as it is ({error})", path=path, error=error)
            raise BadInput(problem) from None
        if seed != self._seed:
            raise BadInput(
                tr("{path} is a run with --seed {seed}; give that, or another folder", path=path, seed=seed)
            )

    def run(self, rounds: int, lines: int, rate: float) -> Iterator[Progress]:
        """Go on until there have been so many rounds. Raises BadInput if the run cannot be saved."""
        self._save()
        with ThreadPoolExecutor(_THREADS) as threads:
            while self.rounds < rounds:
                error = self._round(threads, lines, rate)
                self.rounds += 1
                if self.rounds % _ROUNDS_A_SAVE == 0 or self.rounds == rounds:
                    self._save()
                yield Progress(self.rounds, self._count, error)

    def _round(self, threads: ThreadPoolExecutor, lines: int, rate: float) -> float:
        random, net = np.random.default_rng([self._seed, self.rounds]), net_of(_shaped(self._state[3]))
        shares = [min(_GAMES_A_TASK, self._games - done) for done in range(0, self._games, _GAMES_A_TASK)]
        seeds = random.integers(2**31, size=len(shares)).tolist()
        learning = threads.submit(self._learn_round, random, rate)
        played = np.concatenate(list(threads.map(partial(self._play, net, lines), shares, seeds)))
        error = learning.result()
        self._samples[(self._count + np.arange(len(played))) % _BUFFER] = played
        self._count, self._newest_count = self._count + len(played), len(played)
        return error

    def _play(self, net: Net, lines: int, games: int, seed: int) -> Any:
        tree, board, samples = memory = self._memory.get()
        try:
            return samples[: kernels.play_games(tree, board, net, samples, games, lines, seed)].copy()
        finally:
            self._memory.put(memory)

    def _learn_round(self, random: np.random.Generator, rate: float) -> float:
        """Gradient steps in proportion to the last round's positions. Returns their mean squared error."""
        window = min(self._count, _BUFFER, 100_000 + self._count // 3)  # the first games are soon worthless
        errors = [
            self._learn((self._count - 1 - random.integers(window, size=_BATCH)) % _BUFFER, random, rate)
            for _ in range(ceil(_SAMPLE_REUSE * self._newest_count / _BATCH))
        ]
        return float(np.mean(errors or 1))

    def _learn(self, chosen: Any, random: np.random.Generator, rate: float) -> float:
        """One step down the cross-entropy of a batch. Returns its mean squared error."""
        weights, batch = _shaped(self._state[0]), self._samples[chosen]
        rows, counts = np.empty((_BATCH, BOARD["rows"].shape[0]), np.int16), np.empty(_BATCH, np.int64)
        mirrored = random.random(_BATCH) < 0.5
        sums = kernels.first_layer(self._board, batch, mirrored, weights.first, rows, counts)
        wide = np.maximum(sums + weights.bias, 0)
        narrow = np.maximum(wide @ weights.second + weights.second_bias, 0)
        error = (np.tanh(narrow @ weights.last + weights.last_bias) - batch["value"]) * (counts > 0)
        last = error / np.float32(_BATCH)
        second = np.outer(last, weights.last) * (narrow > 0)
        first = second @ weights.second.T * (wide > 0)
        lower = kernels.first_gradient(first, rows, counts), first.sum(0)
        upper = wide.T @ second, second.sum(0), last @ narrow, last.sum()
        gradient = np.concatenate([np.ravel(part) for part in (*lower, *upper)])
        kernels.adam(self._state[0], gradient, self._state[1], self._state[2], self._state[3], rate)
        return float(np.mean(error**2))

    def _save(self) -> None:
        counts = [self._seed, self.rounds, self._count, self._newest_count]
        np.savez(file := BytesIO(), counts=counts, state=self._state, samples=self._samples[: self._count])
        try:
            write_atomic(self._folder / "run.npz", file.getvalue())
            _shaped(self._state[3]).save(self._folder / "classic.npz")
        except OSError as error:
            facts = {"folder": self._folder, "reason": os_reason(error)}
            raise BadInput(tr("{folder}: the run cannot be saved ({reason})", **facts)) from None
