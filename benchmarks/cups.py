"""How long each round of the shipped cups takes, how often it is drawn, and how often a winner does its feat.

python -m benchmarks.cups
python -m benchmarks.cups paper-grid --rounds 3 4 --games 40 --all-feats

The round's own opponent plays both sides, so the winner stands for a person who is ready for the round.
It does not try for the feat.
"""

import argparse
from collections import Counter
from math import inf
from random import Random
from statistics import fmean

from game.core.deadline import Deadline
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.cup.cup import list_cups
from game.cup.stickers import earned
from game.match.cups import Round
from game.match.ending import Ending
from game.match.feats import best_counts
from game.match.match import Match
from game.match.seats import seats_for
from game.registry import GAMES

PACE = {"paper-soccer": (5, 1), "paper-grid": (15, 1), "animal-soccer": (4, 2)}
"""The seconds that a person is assumed to take for each turn, and for each move in it."""
CPU_TURN, CPU_MOVE, THROW = 1.0, 0.4, 1.5


def play(round: Round, blue: str, seed: int, seconds: float) -> Match:
    match, random = (
        Match(round.level, seats_for([blue or round.opponent, round.opponent]), seed),
        Random(seed),
    )
    ending = Ending(match)
    while not match.outcome:
        if match.state.player == CHANCE:
            match.roll()
        elif ending.resigner is not None:
            match.resign(ending.resigner)
        else:
            cpu = match.seats[match.due].kind
            for move in take_turn(match.game, match.state, cpu, Deadline(seconds), random):
                match.play(move)
    return match


def minutes(match: Match) -> float:
    """With a person as Blue."""
    paces = {0: PACE[match.game.key], 1: (CPU_TURN, CPU_MOVE), CHANCE: (0, THROW)}
    return sum(paces[player][0] + paces[player][1] * len(moves) for player, moves in match.turns) / 60


def report(round: Round, matches: list[Match], all_feats: bool) -> None:
    winners = [(match, match.outcome.winner) for match in matches if match.outcome]
    feats: list[Counter[str]] = [best_counts(match, side) for match, side in winners if side is not None]
    stickers = [len(earned(match, side)) for match, side in winners if side is not None]
    lengths = [minutes(match) for match in matches]
    print(
        f"{round.key}: {fmean(match.turn_count for match in matches):.0f} turns,",
        f"{fmean(lengths):.1f} minutes, at most {max(lengths):.1f};",
        f"Blue won {sum(side == 0 for _, side in winners)}, {len(matches) - len(feats)} drawn;",
        f"the feat in {sum(best[round.feat.key] >= round.count for best in feats)} of {len(feats)} wins;",
        f"{fmean(stickers or [0]):.1f} stickers a win, at most {max(stickers, default=0)}",
        flush=True,
    )
    for kind in sorted({key for best in feats for key in best} if all_feats else ()):
        print(f"  {kind}:", *sorted(best[kind] for best in feats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="*", default=list(GAMES))
    parser.add_argument("--rounds", type=int, nargs="+", default=[])
    parser.add_argument("--blue", default="", help="another CPU for Blue, such as rank5")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=inf, help="cuts the ranks' turns short")
    parser.add_argument("--all-feats", action="store_true", help="print each winner's count of every feat")
    arguments = parser.parse_args()
    for game in arguments.game:
        for number, round in enumerate(list_cups(GAMES[game]).cups[0].rounds, 1):
            if number in (arguments.rounds or [number]):
                matches = [
                    play(round, arguments.blue, seed, arguments.seconds) for seed in range(arguments.games)
                ]
                report(round, matches, arguments.all_feats)


if __name__ == "__main__":
    main()
