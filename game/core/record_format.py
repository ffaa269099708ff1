"""The contract for another program's text records of a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from .i18n import LazyText
from .level import Level
from .state import Outcome, State

Play = Callable[[str], State]
"""Makes the next move, and returns the position after it. Raises IllegalMove."""


class Header(NamedTuple):
    """What a record says besides its moves and its result."""

    level: Level
    names: Sequence[str]
    """One for each seat."""
    tags: Mapping[str, str]
    started: datetime | None
    clock: int = 0
    """The seconds that each side had for the match, if there was a limit."""


class FoundGame(NamedTuple):
    """A game in a text, whose moves are not checked yet."""

    line: int
    header: Header
    replay: Callable[[Play], Outcome | None]
    """Plays the moves, and returns a result that did not come about on the board. Raises BadInput."""


class RecordFormat(NamedTuple):
    name: str
    """Of the program or site that uses it."""
    suffix: str
    read: Callable[[str], Iterator[FoundGame]]
    """The games in a text, one at a time; none if it is in another format. Raises BadInput past a limit."""
    fits: Callable[[Level], bool]
    """Whether it can hold a match on this level."""
    write: Callable[[Header, Sequence[Sequence[str]], Outcome | None], str]
    """The text of a match that fits, given the moves of each turn."""
    none_fits: LazyText
    """Why a list of matches has nothing to export."""
