"""Steps that the other side says were made before a restart, and that our ticket lacks."""

from ..match.match import Match
from .messages import Step
from .move_log import MoveLog


class Claim:
    """Steps are not signed, so only the player can vouch for their own. Until then they are kept apart."""

    def __init__(self, ours: MoveLog, count: int) -> None:
        """`count` is how many steps the other side has."""
        self.move_log = ours.copy()
        self._start, self._count = len(ours), count

    @property
    def complete(self) -> bool:
        return len(self.move_log) == self._count

    @property
    def match(self) -> Match:
        return self.move_log.match

    @property
    def steps(self) -> list[Step]:
        return self.move_log.steps[self._start :]

    def add(self, step: Step) -> None:
        """Raises ProtocolError or IllegalMove. What the player has been shown never changes."""
        if not self.complete:
            self.move_log.append(step, self.move_log.next_author)
