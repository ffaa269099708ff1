"""The CPU levels, by the names that seats and commands use."""

from typing import Final

CPU_LEVELS: Final = ("easy", "normal", "hard")
"""The levels that every game has."""

MASTER: Final = "master"
ALL_LEVELS: Final = (*CPU_LEVELS, MASTER)

TURN_SECONDS: Final = 1.0
"""The most that a CPU thinks about one turn, unless it is told otherwise."""
