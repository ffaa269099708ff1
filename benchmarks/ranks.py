"""How the ranks score against each other. The figures do not depend on how busy the machine is.

python -m benchmarks.ranks paper-grid
python -m benchmarks.ranks paper-grid 2:1 8:hard 1:random --games 40 --level skirmish oasis

A game's measures of style come from `measures(match, side) -> dict[str, float]` in
benchmarks/styles/<game>.py, if there is such a file. Each is averaged over the matches that report it.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from math import inf
from random import Random
from statistics import fmean
from time import process_time

from game.cli.arena import Arena, interval
from game.core import deadline
from game.core.cpu_levels import RANKS, TURN_SECONDS
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.match.ending import Ending
from game.match.match import Match

Measures = Callable[[Match, int], Mapping[str, float]]


@dataclass
class TimedArena(Arena):
    """Notes the processor time of each turn. A rank has no limit but its own work."""

    resigning: bool = True
    """Whether a CPU resigns a match that is decided, as it does in the window."""
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def play_turn(self, match: Match, cpu: str, random: Random) -> None:
        if self.resigning and (loser := Ending(match).resigner) is not None:
            match.resign(loser)
            return
        limit, began = deadline.Deadline(inf if cpu in RANKS else self.seconds), process_time()
        moves = take_turn(match.game, match.state, cpu, limit, random)
        self.times[cpu].append(process_time() - began)
        for move in moves:
            match.play(move)


def count_processor_time() -> None:
    """Make every deadline run on this process's time, so that a level gets its seconds in full."""
    vars(deadline)["perf_counter"] = process_time


def style_measures(game: str) -> Measures:
    module = f"benchmarks.styles.{game.replace('-', '_')}"
    return import_module(module).measures if find_spec(module) else lambda match, side: {}


def compare(arenas: Sequence[TimedArena], numbers: range, measures: Measures) -> None:
    """Each level in turn gets two games, one with each player first."""
    players, points, turns = arenas[0].players, [], []
    styles: list[dict[str, list[float]]] = [defaultdict(list) for _ in players]
    for number in numbers:
        match, side = arenas[number // 2 % len(arenas)].match(number), number % 2
        assert match.outcome
        points.append(0.5 if match.outcome.winner is None else float(match.outcome.winner == side))
        turns.append(sum(turn.player != CHANCE for turn in match.turns))
        for index, style in enumerate(styles):
            for name, value in measures(match, side ^ index).items():
                style[name].append(value)
    low, high = interval(fmean(points), len(points))
    print(
        f"{' against '.join(players)}: {fmean(points):.1%} ({low:.0%} to {high:.0%})",
        f"of {len(points)} games, {points.count(0.5)} drawn, {fmean(turns):.0f} turns a game",
    )
    for player, style in zip(players, styles, strict=True):
        times = [1000 * seconds for arena in arenas for seconds in arena.times[player]] or [0]
        cells = [f"{fmean(times):.1f} ms a turn, at most {max(times):.0f}"]
        cells += [f"{name} {fmean(values):.2f}" for name, values in style.items()]
        print(f"  {player}: {'; '.join(cells)}", flush=True)


def pair(text: str) -> list[str]:
    first, second = text.split(":")
    return [f"rank{name}" if name.isdigit() else name for name in (first, second)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("pairs", nargs="*", type=pair, help="A:B; by default each rank and the one below")
    parser.add_argument("--level", nargs="+", default=[None], help="several are played in rotation")
    parser.add_argument("--set", nargs="+", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first game's number, to extend a run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=TURN_SECONDS, help="for levels; not for ranks")
    parser.add_argument("--play-out", action="store_true", help="nobody resigns")
    arguments = parser.parse_args(argv)
    options = dict(setting.split("=") for setting in arguments.set)
    count_processor_time()
    for players in arguments.pairs or [[upper, lower] for lower, upper in pairwise(RANKS)]:
        arenas = [
            TimedArena(
                arguments.game,
                players,
                level,
                options,
                arguments.seconds,
                arguments.seed,
                not arguments.play_out,
            )
            for level in arguments.level
        ]
        numbers = range(arguments.first, arguments.first + arguments.games)
        compare(arenas, numbers, style_measures(arguments.game))


if __name__ == "__main__":
    main()
