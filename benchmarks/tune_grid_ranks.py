"""Teaches Paper Grid's high ranks their weights, by self-play, and rewrites them.

python -m benchmarks.tune_grid_ranks [--games 1500]
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from math import exp, inf, sqrt
from operator import mul
from pathlib import Path
from random import Random

from game.core.deadline import Deadline
from game.paper_grid.cpu import play_chosen
from game.paper_grid.cpu.easy import Habits
from game.paper_grid.cpu.weights import WEIGHTS as LEVELS_WEIGHTS
from game.paper_grid.endgame import ENDGAME
from game.paper_grid.level import GENERATED
from game.paper_grid.ranks import weights
from game.paper_grid.ranks.abilities import Ability
from game.paper_grid.ranks.judgement import features
from game.paper_grid.ranks.turn import moves_with
from game.paper_grid.rules import GridState
from game.registry import GAMES
from game.storage.levels import list_levels

PLAYER = Ability(Habits(daring=0.5, watchful=1), casual=0.02, noise=0.35, width=14, attack=(3, 15))
_LARGEST = 150
"""Maps with more squares take too long."""
_POSITIONS = 60
"""The most that are taken from one game."""
_TD_LAMBDA = 0.85
_RATES = (0.5, 0.5, 0.3, 0.2, 0.1, 0.05)
"""One for each pass through the games."""

Inputs = tuple[float, ...]
Played = tuple[list[GridState], int | None]
"""The positions of a game that a search would judge, and its winner."""


def starts(random: Random) -> Iterator[GridState]:
    """Shipped maps, and every fourth time a generated one."""
    levels = [level.start() for level in list_levels(GAMES["paper-grid"]).levels.values()]
    shipped = [
        state for state in levels if isinstance(state, GridState) and state.field.terrain.size < _LARGEST
    ]
    while True:
        yield from random.sample(shipped, 3)
        made = GENERATED.with_options({"size": random.randrange(8, 13), "seed": random.randrange(10_000)})
        start = made.start()
        assert isinstance(start, GridState)
        yield start


def self_play(state: GridState, random: Random) -> Played:
    """One game, until it is decided."""
    positions, bold = [], [random.random() < 0.5 for _ in range(2)]
    while not state.outcome:
        if not state.in_debt and not state.winning_move():
            positions.append(state)
        if (winner := ENDGAME.winner(state)) is not None:
            return positions, winner
        state = play_chosen(state, moves_with(state, PLAYER, bold[state.player], Deadline(inf), random))
    return positions, state.outcome.winner


def win_chance(inputs: Inputs, values: list[float]) -> float:
    return 1 / (1 + exp(-sum(map(mul, inputs, values))))


def samples(
    game: list[tuple[Inputs, int]], winner: int | None, values: list[float]
) -> Iterator[tuple[Inputs, float]]:
    """Each position's target blends the later evaluations and the result."""
    target = float(winner == 0)
    for inputs, player in reversed(game):
        yield inputs, abs(player - target)
        target = _TD_LAMBDA * target + (1 - _TD_LAMBDA) * abs(player - win_chance(inputs, values))


def fit(played: list[Played], random: Random) -> list[float]:
    """Logistic regression by AdaGrad, starting from the levels' weights."""
    games = [
        ([(features(state), state.player) for state in states[1:_POSITIONS]], winner)
        for states, winner in played
    ]
    count = len(features(played[0][0][0]))
    values, squares = [*LEVELS_WEIGHTS, *[0.0] * count][:count], [1.0] * count
    for rate in _RATES:
        batch = [sample for game, winner in games for sample in samples(game, winner, values)]
        random.shuffle(batch)
        for inputs, target in batch:
            error = win_chance(inputs, values) - target
            for index, feature in enumerate(inputs):
                if feature:
                    slope = error * feature
                    squares[index] += slope * slope
                    values[index] -= rate * slope / sqrt(squares[index])
    return values


def write(values: list[float]) -> None:
    rows = (" ".join(f"{value:.2f}," for value in values[at : at + 12]) for at in range(0, len(values), 12))
    Path(weights.__file__).write_text(
        '"""A weight for each of `judgement.features`. Written by benchmarks/tune_grid_ranks.py."""\n\n'
        + "WEIGHTS = (\n"
        + "".join(f"    {row}\n" for row in rows)
        + ")  # fmt: skip\n",
        "utf-8",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    played = [self_play(start, random) for start in islice(starts(random), arguments.games)]
    write(fit(played, Random(arguments.seed)))


if __name__ == "__main__":
    main()
