"""The ideas that a game's puzzles turn on. Each can be checked by the rules."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .i18n import Text


class Solution(NamedTuple):
    """A puzzle's first turn. `states` run from before its first move to after its last."""

    states: Sequence[Any]
    turns: int
    """How many turns the whole puzzle takes."""
    defends: bool = False


class PuzzleTheme(NamedTuple):
    title: Text
    moral: Text
    """What there was to learn, said once the puzzle is solved."""
    fits: Callable[[Solution], bool]
