"""What the set-up screen's trial does for generated maps. Prints the table in docs/paper-grid.md.

python -m benchmarks.fair_maps [SIZE...]
"""

import argparse
from collections.abc import Iterable, Mapping
from random import Random
from statistics import fmean, median
from time import process_time

from benchmarks.balance import GAME, Played, played, print_row, share
from game.cli.arena import Arena
from game.core.deadline import Deadline
from game.core.game import Finding
from game.cpu.jobs import TrialJob
from game.paper_grid.level import GENERATED
from game.paper_grid.trial import TRIAL
from game.settings.match_setup import TRIAL_SECONDS

COLUMNS = (
    "Size",
    "Seeds",
    "First player",
    "Under 12 turns",
    "At the flag",
    "Mean turns",
    "Passed",
    "Seconds",
)
_QUICK = 12


class ProcessDeadline(Deadline):
    """Counts this process's time, so that a busy machine gives the figures of an idle one."""

    def __init__(self, seconds: float) -> None:
        end = process_time() + seconds
        super().__init__(3600, lambda: process_time() > end)


def game_on(options: Mapping[str, object], seed: int, number: int, arena_seed: int) -> Played:
    chosen = {name: str(value) for name, value in {**options, "seed": seed}.items()}
    arena = Arena(GAME.key, ["normal"] * 2, "generate", chosen, seed=arena_seed * 10_000 + seed)
    return played(arena.match(2 * number))


def figures(options: Mapping[str, object], seeds: Iterable[int], each: int, arena_seed: int) -> list[object]:
    games = [game_on(options, seed, number, arena_seed) for seed in seeds for number in range(each)]
    return [
        share(game.first_player_won for game in games),
        share(game.turns < _QUICK for game in games),
        share(game.at_the_flag for game in games),
        round(fmean(game.turns for game in games)),
    ]


def timed_trial(options: Mapping[str, object], seed: int) -> tuple[Finding, float]:
    job = TrialJob(GENERATED.with_options({**options, "seed": seed}), (), "normal", TRIAL_SECONDS, 1)
    began = process_time()
    return job.run(ProcessDeadline(job.seconds)), process_time() - began


def compare(size: int, maps: int, each: int, arena_seed: int) -> None:
    options, seeds = {**TRIAL.options, "size": size}, Random(arena_seed).sample(GENERATED.seeds, maps)
    print_row(size, "any", *figures(options, seeds, each, arena_seed), "", "")
    findings, times = zip(*(timed_trial(options, seed) for seed in seeds), strict=True)
    offered = figures(options, (finding.seed for finding in findings), each, arena_seed)
    passed = share(finding.fair for finding in findings)
    print_row(size, "offered", *offered, passed, f"{median(times):.1f}, at most {max(times):.1f}")
    if options == TRIAL.options:
        each = maps * each // len(TRIAL.proven_seeds)
        print_row(size, "proven", *figures(options, TRIAL.proven_seeds, each, arena_seed), "", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[7, 11])
    parser.add_argument("--maps", type=int, default=30)
    parser.add_argument("--games", type=int, default=4, help="on each map")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print_row(*COLUMNS)
    for size in arguments.sizes:
        compare(size, arguments.maps, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
