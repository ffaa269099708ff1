"""The contract that every game meets."""

from typing import Final, Protocol, Self

from msgspec import Struct

CHANCE: Final = -1
"""The player to move when the die is to be rolled."""

SIDES: Final = ("Blue", "Red")
"""What players 0 and 1 are called in sentences."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why, in a player's words."""


class Outcome(Struct, frozen=True):
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: str

    @classmethod
    def on_goals(cls, score: tuple[int, int], cause: str) -> Self:
        """Most goals wins, and level is a draw."""
        first, second = score
        return cls(None if first == second else int(second > first), f"{cause} It ends {first}–{second}.")


class State(Protocol):
    """A position. It never changes: `play` returns a new one."""

    @property
    def player(self) -> int:
        """Who moves next: 0, 1 or CHANCE."""

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""

    @property
    def score(self) -> tuple[int, int]:
        """The goals of each side."""

    def moves(self) -> list[str]:
        """The legal moves in a fixed order; empty once the game is over."""

    def play(self, move: str) -> Self:
        """The position after `move`. Raises IllegalMove."""
