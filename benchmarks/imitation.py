"""How like people Paper Soccer's ranks play, on games that the network was not trained on.

python -m benchmarks.imitation --turns 3000
python -m benchmarks.imitation --turns 1000 --levels easy normal

Each rank is given positions in which people of its band were to move, from the fifth turn on. A turn's
loss is Master's value of the position less its value after the turn, where the position is undecided.
"""

import argparse
from collections.abc import Sequence
from functools import lru_cache
from math import inf, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from game.core.deadline import Deadline
from game.paper_soccer import GAME, master
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.cpu.model import Turn
from game.paper_soccer.cpu.profiles import PEOPLE

from .rated_games import ARCHIVE, RatedGame, read_games

RANKS = range(2, 7)
HALF_BAND = 100
FIRST_TURN = 5
UNDECIDED = 0.8
LINES = 100
"""How many lines Master follows to judge a position."""

Sample = tuple[BounceState, Turn]


@lru_cache(maxsize=64)
def value_of(state: BounceState) -> float:
    """To player 0, from -1 to 1."""
    if state.outcome:
        return -1 if state.outcome.winner else 1
    if state.routes().finish(goal_only=True):
        return -1 if state.player else 1
    return master.player().value_after_lines(state, LINES) * (-1 if state.player else 1)


def loss(state: BounceState, turn: Turn) -> float:
    return (value_of(state) - value_of(state.follow(turn))) * (-1 if state.player else 1)


def band(games: Sequence[RatedGame], rating: int, turns: int, random: Random) -> list[Sample]:
    """So many turns by people with about that rating, if the games have as many."""
    samples = [
        (state, turn)
        for game in games
        if any(-HALF_BAND <= each - rating < HALF_BAND for each in game.ratings)
        for number, (state, turn) in enumerate(game.positions(), 1)
        if number >= FIRST_TURN and -HALF_BAND <= game.ratings[state.player] - rating < HALF_BAND
    ]
    return random.sample(samples, min(turns, len(samples)))


def with_error(values: Sequence[float], digits: int = 3) -> str:
    """The mean, and half of its 95% interval."""
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / sqrt(len(values)):.{digits}f}"


def compare(samples: Sequence[Sample], cpus: Sequence[str], random: Random) -> None:
    """The people, and each CPU in their place."""
    played = {"people": [turn for _, turn in samples]}
    for cpu in cpus:
        choices = (GAME.choose_moves(state, cpu, Deadline(inf), random) for state, _ in samples)
        played[cpu] = [tuple(map(int, moves)) for moves in choices]
    losses: dict[str, list[float]] = {name: [] for name in played}
    for number, (state, _) in enumerate(samples):
        if abs(value_of(state)) < UNDECIDED:
            for name, turns in played.items():
                losses[name].append(loss(state, turns[number]))
    for name, turns in played.items():
        same = [100.0 * (ours == theirs) for ours, theirs in zip(turns, played["people"], strict=True)]
        ends = [
            len(state.follow(turn).routes().ends()) for (state, _), turn in zip(samples, turns, strict=True)
        ]
        print(
            f"  {name}: the same turn {with_error(same, 1)}%;",
            f"loss {with_error(losses[name])} in {len(losses[name])} turns;",
            f"{fmean(map(len, turns)):.2f} steps; {fmean(ends):.2f} end points left to the reply",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--archive", type=Path, default=ARCHIVE)
    parser.add_argument("--part", choices=("test", "tuning"), default="test")
    parser.add_argument("--turns", type=int, default=3000, help="for each band")
    parser.add_argument("--levels", nargs="+", choices=("easy", "normal"), default=[], help="to compare too")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not args.archive.is_file():
        parser.error(f"there is no archive of games at {args.archive}")
    master.player()
    games, random = read_games(args.archive, args.part), Random(args.seed)
    for rank in RANKS:
        rating = PEOPLE[rank].rating
        samples = band(games, rating, args.turns, random)
        print(f"Rated {rating - HALF_BAND} to {rating + HALF_BAND - 1}, {len(samples)} turns")
        compare(samples, [f"rank{rank}", *args.levels], random)


if __name__ == "__main__":
    main()
