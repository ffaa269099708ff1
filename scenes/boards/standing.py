"""What a player's card says of how they stand: a score, or a meter of something that is spent."""

from typing import NamedTuple

from game.core.i18n import LazyText, lazy


class Score(NamedTuple):
    points: int
    detail: str


class Meter(NamedTuple):
    """While a move that would change it is pointed at, it shows what that move would leave."""

    label: str
    capacity: int
    left: int
    """Below zero, it is a debt."""
    reading: str
    """What is left, in words."""
    detail: str
    left_before: int
    """What is left without the move pointed at."""
    reading_before: str = ""
    """The same in a few characters, if a move would change the meter."""


Standing = Score | Meter


class Figures(NamedTuple):
    """Something that both sides have done in a match, such as shots."""

    name: LazyText
    counts: tuple[int, int]
    words: LazyText = lazy("{count}")
