"""The commands that need no window. Each imports what only it needs, so that the game starts sooner."""

import argparse
import random
import sys

from ..core.errors import PROGRAM
from ..core.i18n import tr
from ..core.level import Level
from ..registry import GAMES, find_game
from ..storage.json_files import json_line
from ..storage.levels import load_level, resolve_level


def seed_of(arguments: argparse.Namespace) -> int:
    return random.getrandbits(32) if arguments.seed is None else int(arguments.seed)


def level_of(arguments: argparse.Namespace, seed: int) -> Level:
    game = find_game(arguments.game)
    name = resolve_level(game, arguments.level, random.Random(seed))
    return load_level(game, name).with_options(dict(arguments.set))


def check(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from .check import check

    findings = (finding for path in arguments.files for finding in check(path, arguments.json))
    failed = False
    # The bar shows only on a terminal, so that a script which reads standard error finds faults alone.
    for finding in tqdm(findings, unit=tr(" games"), delay=2, leave=False, disable=arguments.json or None):
        failed |= finding.failed
        if finding.failed:
            tqdm.write(f"{PROGRAM}: {finding.line}", file=sys.stderr)
        elif finding.line:
            tqdm.write(finding.line)
    return 2 if failed else 0


def arena(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from .arena import Arena, describe, summary

    players = (arguments.a, arguments.b)
    seed = seed_of(arguments)
    contest = Arena(arguments.game, players, arguments.level, dict(arguments.set), arguments.seconds, seed)
    # Short runs stay silent, and a log file gets a line now and then instead of a moving bar.
    interval = 0.2 if sys.stderr.isatty() else 5
    games = contest.play(arguments.games)
    progress = tqdm(games, total=arguments.games, unit=tr("game"), delay=2, mininterval=interval, leave=False)
    results = list(progress)
    print(json_line(summary(results)) if arguments.json else describe(players, results))


def engine(_: argparse.Namespace) -> None:
    from ..cpu.engine import serve

    serve(sys.stdin.buffer, sys.stdout, random.Random())


def train(arguments: argparse.Namespace) -> None:
    master = next(game.master for game in GAMES.values() if game.master)
    master.train(
        arguments.folder, arguments.rounds, arguments.games, arguments.lines, arguments.rate, arguments.seed
    )
