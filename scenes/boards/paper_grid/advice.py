"""What the coach has put on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.reasons import Reason
from game.paper_grid.rules import GridState


class Advice(NamedTuple):
    """It lasts for as long as the position stays."""

    moves: Sequence[str] = ()
    """A turn that is drawn for a watcher. A hint is shown by the controls instead."""
    played_from: GridState | None = None
    """Where those moves began, if they have been played."""
    reason: Reason | None = None
    pays_first: bool = False
    """Whether a hint's reason is for the move that follows a debt's sacrifices."""

    def squares(self, state: GridState) -> int:
        return sum({state.parse_move(move)[1] for move in self.moves})
