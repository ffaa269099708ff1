"""How each CPU level scores against the ones below. Prints rows of the table in docs/figures.md.

python -m benchmarks.ladder paper-soccer --level classic --seconds 0.05
"""

import argparse

from game.cli.arena import Arena, summary
from game.core.cpu_levels import TURN_SECONDS

PAIRS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"), ("hard", "easy"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--level", nargs="+", default=[None])
    parser.add_argument("--set", nargs="+", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=TURN_SECONDS)
    arguments = parser.parse_args()
    options = dict(setting.split("=") for setting in arguments.set)
    for level in arguments.level:
        cells = [
            " ".join([level or "default", *arguments.set]),
            f"{arguments.seconds:g}",
            str(arguments.games),
        ]
        for pair in PAIRS:
            arena = Arena(arguments.game, pair, level, options, arguments.seconds, seed=1)
            total = summary(list(arena.play(arguments.games)))
            cells.append(f"{(total['wins'][0] + total['draws'] / 2) / arguments.games:.0%}")
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
