"""One line of the commentary."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from pygame import Surface

from game.core.i18n import Text
from game.match.naming import named_text
from game.match.seats import Seat
from scenes.graphics.theme import Theme

Picture = Callable[[Theme, int], Surface]
"""Draws a square picture, so many pixels wide."""


class Remark(NamedTuple):
    """A turn in a short sentence, with no full stop."""

    words: Text
    picture: Picture | None = None
    stands_out: bool = False
    """Whether it is one of the match's great moments, such as a goal."""
    other_words: Text | None = None
    """Something else that is true of the turn, for when its `words` have just been said of another."""

    def reworded(self) -> Self:
        return self._replace(words=self.other_words or self.words)

    def named(self, seats: Sequence[Seat]) -> Self:
        other_words = self.other_words and named_text(self.other_words, seats)
        return self._replace(words=named_text(self.words, seats), other_words=other_words)
