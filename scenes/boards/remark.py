"""One line of the commentary."""

from typing import NamedTuple

from game.core.i18n import Text


class Remark(NamedTuple):
    """A turn in a short sentence."""

    words: Text
