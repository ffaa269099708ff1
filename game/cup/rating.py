"""Ratings, on the scale of PlayOK's players. They move as Glicko's do: far at first, and then by little."""

from math import log
from typing import Final

from msgspec import Struct

from ..core.cpu_levels import MASTER, RANKS
from ..settings.merging import Table

_RANK_RATINGS = {rank: 700 + 200 * number for number, rank in enumerate(RANKS, 1)}
NEAREST_RANKS: Final = {"easy": "rank2", "normal": "rank5", "hard": "rank7", MASTER: "rank8"}
CPU_RATINGS: Final = (
    _RANK_RATINGS | {level: _RANK_RATINGS[rank] for level, rank in NEAREST_RANKS.items()} | {MASTER: 2500}
)

FIRST: Final = CPU_RATINGS[RANKS[0]]
_LOWEST, _HIGHEST = 400, 4000
_FIRST_DEVIATION, _LEAST_DEVIATION, _SETTLING = 350, 80, 15
"""It falls by so much with each match: slowly enough for ten wins to climb all eight ranks."""
_Q = log(10) / 400


class Rating(Struct, frozen=True):
    points: int = FIRST
    matches: int = 0

    @property
    def opponent(self) -> str:
        """The rank that makes the most even match."""
        return min(RANKS, key=lambda rank: abs(CPU_RATINGS[rank] - self.points))

    def after(self, score: float, ours: list[int], theirs: list[int]) -> "Rating":
        """`score` is 1, 0.5 or 0. The lists have the points of all who played for each side."""
        lead = max(-_HIGHEST, min(sum(ours) / len(ours) - sum(theirs) / len(theirs), _HIGHEST))
        expected = 1 / (1 + 10 ** (-lead / 400))
        deviation = max(_LEAST_DEVIATION, _FIRST_DEVIATION - _SETTLING * max(0, self.matches))
        step = _Q / (1 / deviation**2 + _Q**2 * expected * (1 - expected))
        return Rating(_bounded(self.points + round(step * (score - expected))), self.matches + 1)


def _bounded(points: int) -> int:
    return max(_LOWEST, min(points, _HIGHEST))


def add_changes(base: Table, ours: Table, theirs: Table) -> Table:
    """The rule for merging a rating: the matches of both copies of the game count."""
    if ours == theirs:  # both have carried over the same results
        return theirs
    fresh = {"points": FIRST, "matches": 0}
    base, theirs = fresh | base, fresh | theirs
    points, matches = (theirs[key] + ours[key] - base[key] for key in fresh)
    return theirs | {"points": _bounded(points), "matches": matches}
