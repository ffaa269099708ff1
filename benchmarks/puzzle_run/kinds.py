"""The kinds of win, and how players of each rating fared with them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from game.paper_soccer.directions import VECTORS

from .chances import Chance, solver_for

RATINGS = 1200, 1350, 1600
"""Each stands for a band of about a third of the players."""
_BAND_STARTS = 1250, 1450
_TRAP_WORK = 4000


class Kind(NamedTuple):
    turns: int
    about: str


def goes_back(chance: Chance) -> bool:
    """Whether any step of the solution leads away from the goal."""
    return any(VECTORS[int(move)][1] == (1 if chance.side else -1) for move in chance.solution)


def is_trap(chance: Chance) -> bool:
    """Whether the solution leaves the other side only dead ends and own goals."""
    start = chance.state
    return chance.turns == 2 and solver_for(start, _TRAP_WORK).wins(chance.after_solution, 0)


def kind_of(chance: Chance) -> Kind | None:
    """A goal in one step is no puzzle."""
    steps, turns = len(chance.solution), chance.turns
    if turns == 3:
        return Kind(3, f"Win in three, from {'1 or 2 steps' if steps <= 2 else '3 steps or more'}")
    if is_trap(chance):
        return Kind(2, f"Trap, in {'up to 4 steps' if steps <= 4 else '5 steps or more'}")
    if turns == 2:
        lengths = (1, "1 step"), (2, "2 steps"), (4, "3 or 4 steps"), (6, "5 or 6 steps")
        length = next((words for most, words in lengths if steps <= most), "7 steps or more")
        return Kind(2, f"Win in two, from {length}")
    if steps <= 3:
        return Kind(1, "Goal in 2 or 3 steps") if steps > 1 else None
    if steps > 8:
        return Kind(1, "Goal in 9 steps or more")
    shape = "with a step back" if goes_back(chance) else "with no step back"
    return Kind(1, f"Goal in {'4 or 5' if steps <= 5 else '6 to 8'} steps, {shape}")


def seen_through(game: Sequence[Chance]) -> list[Chance]:
    """A game's chances, with `found` only where the player found each later turn of the win too."""
    judged: list[Chance] = []
    later: dict[int, Chance] = {}
    for chance in reversed(game):
        sequel = later.get(chance.side)
        dropped = sequel is not None and sequel.turns < chance.turns and not sequel.found
        later[chance.side] = chance._replace(found=chance.found and not dropped)
        judged.append(later[chance.side])
    return judged[::-1]


def by_kind(games: Iterable[Sequence[Chance]]) -> dict[Kind, list[Chance]]:
    kinds = defaultdict(list)
    for game in games:
        for chance in seen_through(game):
            if kind := kind_of(chance):
                kinds[kind].append(chance)
    return kinds


def rates(chances: Sequence[Chance]) -> list[float]:
    """The share that was found, in each band of ratings."""
    bands: list[list[bool]] = [[] for _ in RATINGS]
    for chance in chances:
        bands[sum(chance.rating >= start for start in _BAND_STARTS)].append(chance.found)
    return [fmean(band or [chance.found for chance in chances]) for band in bands]


def ease(chances: Sequence[Chance]) -> float:
    """Each band counts alike, so that a kind does not look easy because strong players meet it more often."""
    return fmean(rates(chances))


def easiest_first(kinds: Mapping[Kind, Sequence[Chance]]) -> list[Kind]:
    return sorted(kinds, key=lambda kind: -ease(kinds[kind]))
