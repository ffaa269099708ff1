"""Finds the wins in real games, orders their kinds, checks the order, and writes the run's file."""

import argparse
import pickle
from collections.abc import Mapping, Sequence
from itertools import combinations, islice
from pathlib import Path
from random import Random
from statistics import correlation

import msgspec
import tomlkit

from benchmarks.rated_games import ARCHIVE, read_games
from game.learning.run import KIND, Position, run_file

from .chances import GAME, Chance, chances
from .kinds import RATINGS, Kind, by_kind, ease, easiest_first, rates
from .puzzles import drawn

_DEEP_GAMES = {"training": 6500, "test": 1500}
"""Of each part, the games that are searched for wins in two and three. All are searched for goals."""
_PUZZLES_A_KIND, _FEWEST_CHANCES = 26, 100
_CREDIT = (
    "From games played on kurnik.pl (PlayOK) in September 2014, "
    "as archived in slunzok/papersoccer-scripts on GitHub (MIT licence)."
)
_TEXTS = {
    1: ("Score in this turn.", "There was a way to the goal. Work backwards from it."),
    2: ("Win in two turns, whatever Red does.", "Look for a turn that uses up Red’s ways out."),
    3: ("Win in three turns, whatever Red does.", "Look for a turn that leaves Red the fewest choices."),
}
"""By the number of turns: the task, and the answer to a wrong try."""


def _mined(part: str, cache: Path | None) -> list[list[Chance]]:
    """Each game's chances."""
    if cache and (file := cache / f"{part}.pickle").exists():
        games: list[list[Chance]] = pickle.loads(file.read_bytes())
        return games
    deep = _DEEP_GAMES[part]
    games = [list(chances(game, number < deep)) for number, game in enumerate(read_games(ARCHIVE, part))]
    if cache:
        file.write_bytes(pickle.dumps(games))
    return games


def _ranks(values: Sequence[float]) -> list[int]:
    return [sorted(values).index(value) for value in values]


def _report(
    order: Sequence[Kind], training: Mapping[Kind, list[Chance]], test: Mapping[Kind, list[Chance]]
) -> None:
    print(f"| Kind | Chances | {' | '.join(map(str, RATINGS))} | Mean | Kept out | Their mean |")
    for kind in order:
        shares = " | ".join(f"{share:.0%}" for share in (*rates(training[kind]), ease(training[kind])))
        kept = f"{len(test[kind])} | {ease(test[kind]):.0%}"
        print(f"| {kind.about} | {len(training[kind]):,} | {shares} | {kept} |")
    kept_out = [-ease(test[kind]) for kind in order]
    pairs = [first < second for first, second in combinations(kept_out, 2)]
    spearman = correlation(range(len(order)), _ranks(kept_out))
    print(f"Kept out: {sum(pairs)} of {len(pairs)} pairs are in order; rank correlation {spearman:.2f}")


def _stage(kind: Kind, found: Sequence[float], puzzles: Sequence[Position]) -> dict[str, object]:
    say, wrong = _TEXTS[kind.turns]
    stage = {"about": kind.about, "turns": kind.turns, "say": say, "wrong": wrong}
    return stage | {"found": [round(100 * share) for share in found], "puzzles": msgspec.to_builtins(puzzles)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cache", type=Path, help="a folder in which the search's findings are kept")
    arguments = parser.parse_args()
    training, test = (by_kind(_mined(part, arguments.cache)) for part in ("training", "test"))
    order = [kind for kind in easiest_first(training) if len(training[kind]) >= _FEWEST_CHANCES]
    _report(order, training, test)
    random, used = Random(arguments.seed), set[object]()
    rarest_first = sorted(order, key=lambda kind: len(training[kind]))
    puzzles = {
        kind: list(islice(drawn(training[kind], used, random), _PUZZLES_A_KIND)) for kind in rarest_first
    }
    stages = [_stage(kind, rates(training[kind]), puzzles[kind]) for kind in order]
    head = {"game": GAME.key, "kind": KIND, "name": "Puzzle run", "credit": _CREDIT, "ratings": list(RATINGS)}
    (file := run_file(GAME)).parent.mkdir(exist_ok=True)
    file.write_text(tomlkit.dumps(head | {"stages": stages}), "utf-8")
    print(f"{sum(map(len, puzzles.values()))} puzzles:", *(len(puzzles[kind]) for kind in order))


if __name__ == "__main__":
    main()
