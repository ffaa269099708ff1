"""What records of real people's games let a game say about a match."""

from collections.abc import Callable, Sequence
from typing import Final, Generic, NamedTuple, TypeVar

from .level import Level
from .state import State

S = TypeVar("S", bound=State)

FEWEST_TURNS: Final = 8
"""A side with fewer turns in a match has shown too little."""
FEWEST_MATCHES, MOST_MATCHES = 5, 20
COVERAGE: Final = 0.8
"""The part of all players whose rating is within their range."""

Turns = Sequence[Sequence[str]]
Played = tuple[Turns, int]
"""All the turns of a match, and the side whose play is to be judged."""


class RatingRange(NamedTuple):
    low: int
    high: int


class Yardstick(NamedTuple, Generic[S]):
    """`chance` and `rating` may load numpy, so only the CPU's process calls them."""

    site: str
    """Where the people played, and so whose ratings these are."""
    scale: RatingRange
    """The ratings that it can tell apart. A range that reaches an end is open on that side."""
    fits: Callable[[Level], bool]
    """Whether they played on this level."""
    chance: Callable[[S], float]
    """How often Blue went on to win from positions like this unfinished one, at the start of a turn."""
    rating: Callable[[Sequence[Played]], RatingRange]
    """The rating of the people who play as one player did in these matches."""
