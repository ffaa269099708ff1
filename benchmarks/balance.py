"""Whether Paper Grid's maps are fair and explosive. Prints the figures of the tables in docs/paper-grid.md.

python -m benchmarks.balance [MAP...]
"""

import argparse
from collections.abc import Iterable
from math import inf
from statistics import fmean
from typing import NamedTuple

from game.cli.arena import Arena
from game.core.deadline import Deadline
from game.learning.solver import Solver
from game.match.match import Match
from game.paper_grid.messages import Ending
from game.paper_grid.pieces import family
from game.paper_grid.rules import GridState
from game.registry import GAMES
from game.storage.levels import load_level, shipped

GAME = GAMES["paper-grid"]
COLUMNS = (
    "Level", "Size", "At the flag", "First player", "Mean turns", "Shortest",
    "Fire", "Scrambler", "Different", "Forced win",
)  # fmt: skip
_AT_THE_FLAG = (Ending.BOMBED, Ending.BURNT, Ending.BOTH_BURNT)
_OPENING_MOVES = 12


class Played(NamedTuple):
    at_the_flag: bool
    first_player_won: bool
    turns: int
    kinds: set[str]
    opening: tuple[str, ...]


def played(match: Match) -> Played:
    assert match.outcome
    kinds = {family(move.partition("@")[0]) for move in match.moves}
    at_the_flag, opening = match.outcome.code in _AT_THE_FLAG, tuple(match.moves[:_OPENING_MOVES])
    return Played(at_the_flag, match.outcome.winner == 0, len(match.turns), kinds, opening)


def figures(games: list[Played]) -> list[object]:
    """The columns from "At the flag" to "Different"."""
    return [
        share(game.at_the_flag for game in games),
        share(game.first_player_won for game in games),
        round(fmean(game.turns for game in games)),
        min(game.turns for game in games),
        share("ignite" in game.kinds for game in games),
        share("scrambler" in game.kinds for game in games),
        len({game.opening for game in games}),
    ]


def share(facts: Iterable[bool]) -> str:
    return f"{fmean(facts):.0%}"


def forces_win(start: GridState, side: int, turns: int) -> bool:
    solver = Solver(GAME, start, (), Deadline(inf))
    solver.side = side
    return solver.wins(start, turns)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=shipped(GAME))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cpu", default="normal")
    parser.add_argument("--seconds", type=float, default=1.0)
    parser.add_argument("--turns", type=int, default=5, help="how quick a forced win is looked for")
    arguments = parser.parse_args()
    print_row(*COLUMNS)
    for name in arguments.maps:
        start = load_level(GAME, name).start()
        assert isinstance(start, GridState)
        forced = [side for side in (0, 1) if forces_win(start, side, arguments.turns)]
        arena = Arena(GAME.key, [arguments.cpu] * 2, name, seconds=arguments.seconds, seed=arguments.seed)
        games, terrain = [played(arena.match(n)) for n in range(arguments.games)], start.field.terrain
        print_row(f"`{name}`", f"{terrain.width} × {terrain.height}", *figures(games), forced or "no")


if __name__ == "__main__":
    main()
