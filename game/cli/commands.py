"""The commands that need no window. Each imports what only it needs, so that the game starts sooner."""

import argparse
import json
import os
import random
import sys
from typing import Final

from game.core.errors import BadInput
from game.core.level import Level
from game.paper_soccer import master
from game.registry import find_game
from game.storage.levels import load_level, resolve_level

NAME: Final = "paper-arcade"


def seed_of(arguments: argparse.Namespace) -> int:
    return random.getrandbits(32) if arguments.seed is None else int(arguments.seed)


def level_of(arguments: argparse.Namespace, seed: int) -> Level:
    game = find_game(arguments.game)
    return load_level(game, resolve_level(game, arguments.level, random.Random(seed))).with_options(
        dict(arguments.set)
    )


def check(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from game.cli.check import check

    findings = (finding for path in arguments.files for finding in check(path, arguments.json))
    wrong = False
    # On a terminal alone, where standard error is not being read for faults.
    for finding in tqdm(findings, unit=" games", delay=2, leave=False, disable=arguments.json or None):
        wrong |= finding.wrong
        if finding.wrong:
            tqdm.write(f"{NAME}: {finding.line}", file=sys.stderr)
        elif finding.line:
            tqdm.write(finding.line.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
    return 2 if wrong else 0


def arena(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from game.cli.arena import Arena, describe, summary

    entrants = (arguments.a, arguments.b)
    contest = Arena(
        arguments.game, entrants, arguments.level, dict(arguments.set), arguments.seconds, seed_of(arguments)
    )
    # Short runs stay silent, and a log file gets a line now and then instead of a moving bar.
    interval = 0.2 if sys.stderr.isatty() else 5
    games = contest.play(arguments.games)
    results = list(
        tqdm(games, total=arguments.games, unit="game", delay=2, mininterval=interval, leave=False)
    )
    print(json.dumps(summary(results)) if arguments.json else describe(entrants, results))


def engine(_: argparse.Namespace) -> None:
    from game.cpu.engine import serve

    serve(sys.stdin.buffer, sys.stdout, random.Random())


def train(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    if not master.installed():
        raise BadInput(master.NOT_INSTALLED)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out
    from game.paper_soccer.master.training import Training

    training = Training(arguments.folder, arguments.seed, arguments.games)
    with tqdm(total=arguments.rounds, initial=training.rounds, unit="round") as bar:
        for progress in training.run(arguments.rounds, arguments.lines, arguments.rate):
            bar.set_postfix(positions=f"{progress.positions:,}", error=f"{progress.error:.4f}", refresh=False)
            bar.update()
    print(f"The weights are in {arguments.folder / 'classic.npz'}")
