"""The animal behind each rank."""

from typing import Final, NamedTuple

from .cpu_levels import RANKS
from .i18n import LazyText, noun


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
    Opponent(1, noun("Panda"), "pandas", False, "easy"),
    Opponent(2, noun("Rabbit"), "rabbits", True, "easy"),
    Opponent(3, noun("Pig"), "pigs", False, "easy"),
    Opponent(4, noun("Frog"), "frogs", True, "normal"),
    Opponent(5, noun("Penguin"), "penguins", False, "normal"),
    Opponent(6, noun("Fox"), "foxes", True, "normal"),
    Opponent(7, noun("Elephant"), "elephants", False, "hard"),
    Opponent(8, noun("Lion"), "lions", True, "hard"),
)
OPPONENTS: Final = dict(zip(RANKS, _OPPONENTS, strict=True))
"""By the kind of their seat."""
