"""Train the network with which Paper Soccer's ranks imitate people, and rewrite its weights.

python -m benchmarks.train_imitation --seed 1
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from time import process_time

import numpy as np

from game.paper_soccer.imitation.features import Inputs, Numbers, directions_as_seen, inputs_of
from game.paper_soccer.imitation.network import SHIPPED, Floats, Policy
from game.paper_soccer.imitation.steps import PITCH, steps_of

from .rated_games import ARCHIVE, RatedGame, read_games

HIDDEN = (256, 128, 96)
BATCH = 1024
RATE = 0.003
WARM_UP = 200
DECAY = 0.05


def examples(games: Sequence[RatedGame]) -> tuple[Inputs, Numbers]:
    """The network's inputs, and the output that is right for each row of them."""
    inputs, answers = [], []
    for first in range(0, len(games), 4):  # few enough to stay in the processor's cache
        positions, chosen = steps_of((game.ratings, game.turns) for game in games[first : first + 4])
        inputs.append(np.ascontiguousarray(inputs_of(PITCH, positions)))
        answers.append(directions_as_seen(PITCH, positions)[np.arange(len(chosen)), chosen])
    return np.concatenate(inputs), np.concatenate(answers)


def new_policy(inputs: int, random: np.random.Generator) -> Policy:
    shapes = list(pairwise((inputs, *HIDDEN, 8)))
    weights = [random.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
    return Policy(weights, [np.zeros(units, np.float32) for _, units in shapes])


def gradients(policy: Policy, inputs: Inputs, answers: Numbers) -> list[Floats]:
    """Of the mean cross-entropy: for the weights, and then for the biases."""
    *layers, log_chances = policy.layers(inputs)
    error = np.exp(log_chances)
    error[np.arange(len(answers)), answers] -= 1
    error /= len(answers)
    weights: list[Floats] = []
    biases: list[Floats] = []
    for depth in reversed(range(len(layers))):
        weights.insert(0, layers[depth].T @ error)
        biases.insert(0, error.sum(0))
        if depth:
            error = (error @ policy.weights[depth].T) * (layers[depth] > 0)
    return weights + biases


class AdamW:
    def __init__(self, arrays: list[Floats]) -> None:
        self._arrays = [(each, np.zeros_like(each), np.zeros_like(each)) for each in arrays]

    def step(self, slopes: list[Floats], rate: float) -> None:
        for (values, mean, square), slope in zip(self._arrays, slopes, strict=True):
            # The small constants keep an idle unit's means from becoming subnormal, which is slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.01 * (slope * slope - square) + 1e-20
            values -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * values)


def train(archive: Path, epochs: int, seed: int) -> Policy:
    random = np.random.default_rng(seed)
    inputs, answers = examples(read_games(archive, "training"))
    tuning_inputs, tuning_answers = examples(read_games(archive, "tuning"))
    print(f"{len(inputs):,} steps with {inputs.shape[1]} inputs, {process_time():.0f} s", flush=True)
    policy = new_policy(inputs.shape[1], random)
    optimiser, batches = AdamW(policy.weights + policy.biases), max(1, len(inputs) // BATCH)
    for epoch in range(epochs):
        for number, rows in enumerate(np.array_split(random.permutation(len(inputs)), batches), 1):
            done = epoch * batches + number
            rate = RATE * min(done / WARM_UP, 1 - done / (epochs * batches + 1))
            optimiser.step(gradients(policy, inputs[rows], answers[rows]), rate)
        right = np.mean(policy.layers(tuning_inputs)[-1].argmax(1) == tuning_answers)
        print(
            f"Epoch {epoch + 1}: {right:.1%} of the tuning games' steps, {process_time():.0f} s", flush=True
        )
    return policy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archive", type=Path, default=ARCHIVE)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not args.archive.is_file():
        parser.error(f"there is no archive of games at {args.archive}")
    train(args.archive, args.epochs, args.seed).save(args.output)


if __name__ == "__main__":
    main()
