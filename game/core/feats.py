"""Notable things that a side does. Stickers, the stars of the Cup and the facts of a match count them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .i18n import LazyText


class FeatKind(NamedTuple):
    """Each sentence may have the field `count`, and `fact` also `name`."""

    key: str
    """What files call it, such as `chain`."""
    task: LazyText
    """As something to do: "Make a chain of {count} bounces"."""
    fact: LazyText
    """As something done: "{name} made a chain of {count} bounces"."""
    notable: int = 1
    """The least `count` that is worth a mention."""
    counting: Literal["each", "total", "record"] = "each"
    """Whether each deed is a feat, or adds to the side's total, or is a feat if it beats the side's best."""


class Deed(NamedTuple):
    """What a game sees in one move or one win, before the match adds it up."""

    kind: FeatKind
    side: int
    size: int = 1


@dataclass(frozen=True)
class Feat:
    kind: FeatKind
    side: int
    count: int
    """How large it is, such as the bounces of a chain, or the goals so far."""
    move: int
    """How many moves of the match had been played when it was done."""


class FeatSticker(NamedTuple):
    """A sticker for a feat whose count is at least `least`."""

    key: str
    name: LazyText
    kind: FeatKind
    least: int = 1
