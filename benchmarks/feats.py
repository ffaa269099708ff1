"""How often each feat is done and each sticker earned, by CPUs or in the real games from PlayOK.

python -m benchmarks.feats GAME [LEVEL ...] [--games N] [--cpu easy] [--work N] [-o OPTION=VALUE]
python -m benchmarks.feats paper-soccer --playok ../shared/playok/rated.tsv [--games N]
"""

import argparse
import csv
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median_high
from time import process_time

from game.core.deadline import Deadline
from game.core.game import Game
from game.core.level import Level
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.cup.stickers import earned
from game.match.ending import Ending
from game.match.feats import best_counts, feats_of
from game.match.match import Match
from game.match.seats import seats_for
from game.registry import find_game
from game.storage.levels import load_level


def cpu_match(level: Level, cpu: str, work: float, seed: int) -> Match:
    """A beaten CPU resigns, as it does in the window."""
    match, random = Match(level, seats_for([cpu, cpu]), seed), Random(seed)
    ending = Ending(match)
    while not match.outcome:
        if match.state.player == CHANCE:
            match.roll()
        elif ending.resigner is not None:
            match.resign(ending.resigner)
        else:
            for move in take_turn(match.game, match.state, cpu, Deadline(math.inf).after_work(work), random):
                match.play(move)
    return match


def real_matches(level: Level, path: Path) -> Iterator[Match]:
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            match = Match(level, seats_for(["human", "human"]), 0)
            for step in row["turns"].replace(" ", ""):
                match.play(step)
            if not match.outcome and row["result_tag"] in ("0-1", "1-0"):
                match.resign(int(row["result_tag"] == "0-1"))
            yield match


def report(game: Game, matches: Iterable[Match]) -> None:
    """Shares are of sides, so a feat that every winner does has 50%."""
    counts, stickers, facts, moves, seconds = list[Counter[str]](), Counter[str](), list[int](), 0, 0.0
    for match in matches:
        began = process_time()
        feats = feats_of(match)
        seconds, moves = seconds + process_time() - began, moves + match.cursor
        facts.append(len({(feat.kind, feat.side) for feat in feats if feat.count >= feat.kind.notable}))
        for side in (0, 1):
            counts.append(best_counts(match, side))
            stickers.update(sticker.key for sticker in earned(match, side))
    print(f"{len(facts)} matches, {1e6 * seconds / moves:.0f} µs a move")
    print(f"notable feats a match: median {median_high(facts)}, two or more in", end=" ")
    print(f"{sum(count >= 2 for count in facts) / len(facts):.0%}")
    for kind in game.feat_kinds:
        if done := sorted(best[kind.key] for best in counts if best[kind.key]):
            share = len(done) / len(counts)
            print(f"  {kind.key:14} {share:6.1%}  median {median_high(done):3}  most {done[-1]}")
    print(
        "  stickers:", ", ".join(f"{one.key} {stickers[one.key] / len(counts):.1%}" for one in game.stickers)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("levels", nargs="*", default=[None])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--cpu", default="easy")
    parser.add_argument("--work", type=float, default=300, help="the most work for a turn")
    parser.add_argument("--playok", type=Path, help="a table of real games, in place of CPUs")
    parser.add_argument("-o", "--option", action="append", default=[])
    args = parser.parse_args()
    game = find_game(args.game)
    for name in args.levels:
        level = load_level(game, name).with_options(dict(option.split("=") for option in args.option))
        played = (cpu_match(level, args.cpu, args.work, seed) for seed in range(args.games))
        print(level.name, end=": ")
        report(game, islice(real_matches(level, args.playok), args.games) if args.playok else played)


if __name__ == "__main__":
    main()
