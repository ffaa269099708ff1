"""The animal behind each rank."""

from typing import Final, NamedTuple

from .cpu_levels import RANKS
from .i18n import LazyText, lazy


class Opponent(NamedTuple):
    rank: int
    name: LazyText
    animal: str
    """A key of `ANIMALS`."""
    bold: bool
    """Whether it likes long chains, raids and long shots, or else walls, sieges and passing."""
    nearest_level: str
    """Stands in for it where ranks are unknown, as in the first release."""


_OPPONENTS = (
    Opponent(1, lazy("Panda"), "pandas", False, "easy"),
    Opponent(2, lazy("Rabbit"), "rabbits", True, "easy"),
    Opponent(3, lazy("Pig"), "pigs", False, "easy"),
    Opponent(4, lazy("Frog"), "frogs", True, "normal"),
    Opponent(5, lazy("Penguin"), "penguins", False, "normal"),
    Opponent(6, lazy("Fox"), "foxes", True, "normal"),
    Opponent(7, lazy("Elephant"), "elephants", False, "hard"),
    Opponent(8, lazy("Lion"), "lions", True, "hard"),
)
OPPONENTS: Final = dict(zip(RANKS, _OPPONENTS, strict=True))
"""By the kind of their seat."""
