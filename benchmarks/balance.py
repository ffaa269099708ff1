"""Whether Paper Grid's maps are fair. Prints the rows of the table in docs/paper-grid.md.

python -m benchmarks.balance [MAP...]
"""

import argparse
from math import inf

from game.cli.arena import Arena, summary
from game.core.deadline import Deadline
from game.learning.solver import Solver
from game.paper_grid.rules import GridState
from game.registry import GAMES
from game.storage.levels import load_level, shipped

GAME = GAMES["paper-grid"]


def forces_win(start: GridState, side: int, turns: int) -> bool:
    solver = Solver(GAME, start, (), Deadline(inf))
    solver.side = side
    return solver.wins(start, turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=shipped(GAME))
    parser.add_argument("--cpu", default="normal")
    parser.add_argument("--seconds", type=float, default=1.0)
    parser.add_argument("--turns", type=int, default=5, help="how quick a forced win is looked for")
    arguments = parser.parse_args()
    for name in arguments.maps:
        start = load_level(GAME, name).start()
        assert isinstance(start, GridState)
        forced = [side for side in (0, 1) if forces_win(start, side, arguments.turns)]
        arena = Arena(GAME.key, [arguments.cpu] * 2, name, seconds=arguments.seconds, seed=1)
        total, terrain = summary(list(arena.play(100))), start.field.terrain
        size, wins = f"{terrain.width} × {terrain.height}", total["first_player_wins"]
        print(f"| {name} | {size} | {wins} | {round(total['mean_turns'])} | {forced or 'no'} |", flush=True)


if __name__ == "__main__":
    main()
