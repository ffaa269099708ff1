"""Fit Paper Soccer's chance of winning and its estimate of a rating, and rewrite their numbers.

python -m benchmarks.fit_yardstick --seed 1

benchmarks/yardstick.py checks them, on games and players that are left out here.
"""

import argparse
from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import msgspec
import numpy as np

from game.core.yardstick import FEWEST_TURNS, MOST_MATCHES
from game.paper_soccer.yardstick.chance import features_of
from game.paper_soccer.yardstick.fit import SHIPPED, Fit
from game.paper_soccer.yardstick.rating import Traits, traits_of
from game.storage.files import write_atomic

from .rated_games import ARCHIVE, RatedGame, games_by_player, read_games

CREDIT = (
    "Fitted on games played on kurnik.pl (PlayOK) in September 2014, as archived in the GitHub repository "
    "slunzok/papersoccer-scripts (MIT licence)."
)
RIDGE = 0.1
NEWTON_STEPS = 20

Rated = tuple[int, Traits]


def chance_weights(games: Sequence[RatedGame]) -> list[float]:
    """A logistic regression, by Newton's method. A resignation or a loss on time counts as any loss does."""
    samples = [(state, game.winner) for game in games for state in game.turn_starts()]
    features = np.array([features_of(state) for state, _ in samples])
    won = np.array([state.player == winner for state, winner in samples])
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chances * (1 - chances)) @ features + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (won - chances) - RIDGE * weights)
    return [round(float(weight), 3) for weight in weights]


def rated(sides: Sequence[tuple[RatedGame, int]]) -> list[Rated]:
    """The rating and traits of each side that had enough turns."""
    enough = [(game, side) for game, side in sides if len(game.turns[side::2]) >= FEWEST_TURNS]
    return [(game.ratings[side], traits_of(game.turns)[side]) for game, side in enough]


def rating_weights(matches: Sequence[Rated]) -> list[float]:
    """Least squares, and then stretched so that the people of each rating get that rating on average."""
    ratings = np.array([rating for rating, _ in matches])
    values = np.array([traits.values for _, traits in matches])
    trust = np.sqrt([traits.turns for _, traits in matches])
    weights = np.linalg.lstsq(values * trust[:, None], ratings * trust, rcond=None)[0]
    slope, offset = np.polyfit(ratings, values @ weights, 1, w=trust)
    weights[0] -= offset
    return [round(float(weight / slope), 1) for weight in weights]


def errors(weights: Sequence[float], players: Sequence[Sequence[Rated]]) -> tuple[float, float]:
    """`player_error` from the covariance of one player's matches, and `turn_error` from what is left."""
    misses = [
        [(float(np.dot(weights, traits.values)) - rating, traits.turns) for rating, traits in matches]
        for matches in players
        if len(matches) > 1
    ]
    products = [fmean(one * other for (one, _), (other, _) in combinations(own, 2)) for own in misses]
    shared = fmean(products, [len(own) for own in misses])
    rest = fmean((miss**2 - shared) * turns for own in misses for miss, turns in own)
    return round(sqrt(shared), 1), round(sqrt(rest), 1)


def fit(archive: Path, games: int, seed: int) -> Fit:
    """The rating's weights come from the tuning games, because the policy network has not seen those."""
    training = read_games(archive, "training")
    tuning = [(game, side) for game in read_games(archive, "tuning") for side in (0, 1)]
    held_out = [side for sides in games_by_player(archive, "test") for side in sides]
    weights = rating_weights(rated([side for side in tuning if side not in held_out]))
    players = [rated(sides[:MOST_MATCHES]) for sides in games_by_player(archive, "training")]
    sample = Random(seed).sample(training, min(games, len(training)))
    return Fit(CREDIT, chance_weights(sample), weights, *errors(weights, players))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--archive", type=Path, default=ARCHIVE, help="games.txt must be beside it")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    parser.add_argument("--games", type=int, default=6000, help="for the chance of winning")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not args.archive.is_file():
        parser.error(f"there is no archive of games at {args.archive}")
    encoded = msgspec.json.encode(fit(args.archive, args.games, args.seed))
    write_atomic(args.output, msgspec.json.format(encoded) + b"\n")


if __name__ == "__main__":
    main()
