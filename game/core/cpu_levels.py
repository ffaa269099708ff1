"""The CPU levels and ranks, by the names that seats and commands use."""

from typing import Final

CPU_LEVELS: Final = ("easy", "normal", "hard")
"""The levels that every game has."""

MASTER: Final = "master"
ALL_LEVELS: Final = (*CPU_LEVELS, MASTER)

RANKS: Final = tuple(f"rank{number}" for number in range(1, 9))
"""The eight opponents, the weakest first. Every game has them too."""

ALL_CPUS: Final = (*ALL_LEVELS, *RANKS)

TURN_SECONDS: Final = 1.0
"""The most that a CPU thinks about one turn, unless it is told otherwise."""
