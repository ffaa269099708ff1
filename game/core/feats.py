"""Notable things that a side does. Stickers, the stars of the Cup and the facts of a match count them."""

from dataclasses import dataclass
from typing import NamedTuple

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


@dataclass(frozen=True)
class Feat:
    kind: FeatKind
    side: int
    count: int
    """How large it is, such as the bounces of a chain, or the goals so far."""
    move: int
    """How many moves of the match had been played when it was done."""
