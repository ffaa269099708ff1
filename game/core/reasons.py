"""Why the coach suggests a move."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .i18n import LazyText, lazy
from .state import Code


class CommonReason(Code):
    PREFERRED = lazy("The coach prefers this move.")


@dataclass(frozen=True)
class Reason:
    """A claim about a move that the rules can check. Each game has its own codes.

    Its sentence is about all the moves explained. It is shown with a hint, until the last of those moves
    has been played, and with a review's better turn, so it says "this turn" and gives no orders.
    """

    code: Code = CommonReason.PREFERRED
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    prevents: tuple[str, ...] = ()
    """What could happen otherwise: a careless turn from the same position, and then the reply."""

    @property
    def text(self) -> LazyText:
        return self.code.text(**self.facts)
