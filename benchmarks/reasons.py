"""Explains Hard's move in each position of CPU games of Paper Grid and Animal Soccer, and checks each claim.

python -m benchmarks.reasons [GAMES] [GAME]

docs/figures.md has the results.
"""

import sys
from collections import Counter
from math import inf
from time import process_time

from game.core.deadline import Deadline
from game.registry import find_game
from game.storage.levels import load_level
from tests.support.reason_checks import animal_claim_holds, grid_claim_holds, hints

TRIALS = {
    "paper-grid": (grid_claim_holds, ("first-strike", "skirmish", "tinderbox", "short-fuse", "two-lanes")),
    "animal-soccer": (animal_claim_holds, ("quick", "goal-fest", "standard")),
}
PLAYERS = (("hard", "normal"), ("easy", "hard"), ("normal", "easy"), ("normal", "normal"))
MOST_HINTS = 120
"""From one game, so that a long one does not outweigh the others."""


def trial(key: str, games: int) -> int:
    """Prints the count of each claim, and returns how many were false."""
    game, (holds, levels) = find_game(key), TRIALS[key]
    codes: Counter[str] = Counter()
    seconds, false, drawn = [], 0, 0
    for seed in range(games):
        level = load_level(game, levels[seed % len(levels)])
        for state, moves in hints(game, level, "hard", PLAYERS[seed % len(PLAYERS)], seed, MOST_HINTS):
            start = process_time()
            reason = game.explain(state, moves, Deadline(inf))
            seconds.append(process_time() - start)
            codes[reason.code.name] += 1
            drawn += bool(reason.prevents)
            if not holds(state, moves, reason):
                false += 1
                print(f"False in game {seed}: {' '.join(moves)}: {reason.text}")
    total, seconds = codes.total(), sorted(seconds)
    preferred = codes["PREFERRED"] / total
    print(f"{key}: {total} hints, {false} false, {preferred:.1%} only preferred, {drawn} draw a danger")
    print(f"  median {seconds[total // 2] * 1000:.0f} ms, longest {seconds[-1] * 1000:.0f} ms")
    print("  " + ", ".join(f"{name} {count}" for name, count in codes.most_common()), flush=True)
    return false


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    sys.exit(sum(trial(key, games) for key in sys.argv[2:] or TRIALS) > 0)
