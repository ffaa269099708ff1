"""The CPU levels and ranks, by the names that seats and commands use."""

from collections.abc import Iterable
from typing import Final

from .i18n import tr

CPU_LEVELS: Final = ("easy", "normal", "hard")
"""The levels that every game has."""

MASTER: Final = "master"
ALL_LEVELS: Final = (*CPU_LEVELS, MASTER)

RANKS: Final = tuple(f"rank{number}" for number in range(1, 9))
"""The eight opponents, the weakest first. Every game has them too."""

ALL_CPUS: Final = (*ALL_LEVELS, *RANKS)

TURN_SECONDS: Final = 1.0
"""The most that a CPU thinks about one turn, unless it is told otherwise."""


def abridged(kinds: Iterable[str]) -> list[str]:
    """For a help or an error: the kinds, with the ranks as one range."""
    ranks = tr("{first} to {last}", first=RANKS[0], last=RANKS[-1])
    return list(dict.fromkeys(ranks if kind in RANKS else kind for kind in kinds))
