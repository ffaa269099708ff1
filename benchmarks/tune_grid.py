"""Teaches Paper Grid's CPU its weights by self-play, starting from the present ones, and rewrites them.

python -m benchmarks.tune_grid [--rounds 12] [--games 120]
"""

import argparse
from math import exp, sqrt
from operator import mul
from pathlib import Path
from random import Random

from tqdm import trange

from game.core.deadline import Deadline
from game.core.search import Search
from game.paper_grid.cpu import NORMAL, GridModel, choices_for, weights
from game.paper_grid.cpu.evaluation import Features, features
from game.paper_grid.cpu.threats import ThreatCheck
from game.paper_grid.level import GENERATED
from game.paper_grid.rules import GridState
from game.registry import GAMES
from game.storage.levels import list_levels

Sample = tuple[tuple[float, ...], float]
"""A position's features, and the chance that the player to move wins."""

_TD_LAMBDA = 0.8
_DISCOUNT = 0.995
"""A result's value is multiplied by this for each turn of delay, so the CPU prefers a quick win."""


def win_chance(inputs: tuple[float, ...]) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, sum(map(mul, inputs, weights.WEIGHTS))))))


def self_play(state: GridState, random: Random) -> list[Sample]:
    """One game, with a random move now and then. Each target blends the later evaluations and the result."""
    history = []
    while not state.outcome:
        check, exploring = ThreatCheck(state, Deadline(0.01)), random.random() < 0.08
        choices = choices_for(state, check, NORMAL, Deadline(60))
        if not state.in_debt and not state.winning_move():
            history.append((features(state), state.player, exploring))
        search = Search(GridModel(state, choices), Deadline(60), random, noise=0.15)
        move = check.winning_move() or (random.choice(choices) if exploring else search.best_turn(state, 0))
        state = state.play_unchecked(*move)
    samples, target = [], float(state.outcome.winner == 0)
    for inputs, player, exploring in reversed(history):
        target, judged = 0.5 + (target - 0.5) * _DISCOUNT, abs(player - win_chance(inputs))
        if not exploring:
            samples.append((inputs, abs(player - target)))
        target = judged if exploring else _TD_LAMBDA * target + (1 - _TD_LAMBDA) * judged
    return random.sample(samples, min(len(samples), 50))  # or long games would outweigh short ones


def fit(samples: list[Sample], random: Random) -> None:
    """Logistic regression by AdaGrad, on the weights in use."""
    values, squares = weights.WEIGHTS, [1.0] * len(weights.WEIGHTS)
    for inputs, target in random.choices(samples, k=40_000):
        error = win_chance(inputs) - target
        for index, feature in enumerate(inputs):
            if feature:
                squares[index] += (error * feature) ** 2
                values[index] -= 0.12 * error * feature / sqrt(squares[index])


def write() -> None:
    values, names = weights.WEIGHTS, Features._fields
    rows = "".join(
        f'    "{name}": ({values[index]:.2f}, {values[index + len(names)]:.2f}),\n'
        for index, name in enumerate(names)
    )
    Path(weights.__file__).write_text(
        '"""What each feature adds to the log-odds of a win. Written by benchmarks/tune_grid.py."""\n\n'
        f'_BY_FEATURE = {{\n{rows}}}\n"""Its weight for the player to move, and for the other."""\n\n'
        f"_TEMPO = {values[-1]:.2f}\n\n"
        "WEIGHTS = [*(pair[side] for side in (0, 1) for pair in _BY_FEATURE.values()), _TEMPO]\n",
        "utf-8",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=120, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random, samples = Random(arguments.seed), list[Sample]()
    shipped = [
        level for name, level in list_levels(GAMES["paper-grid"]).levels.items() if name != "continent"
    ]
    for _ in trange(arguments.rounds):
        samples = samples[len(samples) // 2 :]
        for number in range(arguments.games):
            made = GENERATED.with_options({"size": random.randrange(7, 13), "seed": random.randrange(10_000)})
            start = (made if number % 2 else random.choice(shipped)).start()
            assert isinstance(start, GridState)
            samples += self_play(start, random)
        fit(samples, random)
        write()


if __name__ == "__main__":
    main()
