"""Whether Paper Grid's maps are fair. Prints the rows of the table in docs/paper-grid.md.

python -m benchmarks.balance [MAP...]
"""

import argparse

from game.cli.arena import Arena, summary
from game.paper_grid.rules import GridState
from game.paper_grid.solver import forces_win
from game.registry import GAMES
from game.storage.levels import load_level, shipped

GAME = GAMES["paper-grid"]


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
        cells = (
            name,
            f"{terrain.width} × {terrain.height}",
            total["first_player_wins"],
            round(total["mean_turns"]),
            forced or "no",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
