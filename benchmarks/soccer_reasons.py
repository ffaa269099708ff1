"""How often Paper Soccer's hints have a reason, and whether a brute force agrees with each.

python -m benchmarks.soccer_reasons real [--cpu master]   positions from PlayOK's rated games
python -m benchmarks.soccer_reasons rules                 positions from CPU matches in each family of rules
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from random import Random
from time import process_time

from benchmarks.rated_games import ARCHIVE, read_games
from game.core.deadline import Deadline
from game.cpu.players import prepare, take_turn
from game.paper_soccer.level import CLASSIC
from game.paper_soccer.rules import SoccerState
from game.registry import find_game
from tests.support.soccer_claims import FAMILIES, Referee, TooBig, match_positions


class ProcessorDeadline(Deadline):
    """In this process's own time, so that a busy machine gives the same figures."""

    def __init__(self, seconds: float) -> None:
        self._end = process_time() + seconds

    def passed(self, within: float = 0) -> bool:
        return process_time() + within >= self._end

    def share(self, part: float) -> "ProcessorDeadline":
        return ProcessorDeadline((self._end - process_time()) * part)


def survey(name: str, positions: Sequence[SoccerState], options: argparse.Namespace) -> int:
    """Prints the shares of the claims, and returns how many were wrong."""
    game = find_game(CLASSIC.game)
    claims, verdicts, drawn = Counter[str](), Counter[str](), 0
    for state in positions:
        moves = take_turn(game, state, options.cpu, ProcessorDeadline(options.choose), Random(0))
        reason = game.explain(state, moves, ProcessorDeadline(options.explain))
        claims[reason.code.name] += 1
        drawn += bool(reason.prevents)
        try:
            verdict = "right" if Referee(state, moves, reason, options.moves).holds() else "wrong"
        except TooBig:
            verdict = "too big to check"
        if verdict == "wrong":
            print("WRONG:", state, moves, reason)
        verdicts[verdict if reason.facts else "no claim"] += 1
    print(f"{name}: {len(positions)} hints, {drawn} with a drawing, {dict(verdicts)}")
    print("  " + ", ".join(f"{claim} {count / len(positions):.1%}" for claim, count in claims.most_common()))
    return verdicts["wrong"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", choices=["real", "rules"])
    parser.add_argument("--positions", type=int, default=300, help="for each line of figures")
    parser.add_argument("--cpu", default="hard")
    parser.add_argument("--choose", type=float, default=0.6, help="seconds for the moves")
    parser.add_argument("--explain", type=float, default=0.4, help="seconds for the reason")
    parser.add_argument("--moves", type=int, default=300_000, help="the most that the brute force plays")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random, pools = Random(options.seed), dict[str, list[SoccerState]]()
    if options.source == "real":
        prepare(options.cpu, CLASSIC)
        games = random.sample(read_games(ARCHIVE, "test"), 200)
        pools["real"] = [state for game in games for state, _ in game.positions()]
    else:
        for family in FAMILIES:
            pool = pools[family] = []
            while len(pool) < 5 * options.positions:
                pool += match_positions(family, random.random())
    wrong = sum(survey(name, random.sample(pool, options.positions), options) for name, pool in pools.items())
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
