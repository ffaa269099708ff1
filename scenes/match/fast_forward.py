"""Shows moves faster than a board would: its own animations, hurried and hushed, to a pencil's patter."""

from collections.abc import Sequence
from math import inf

from game.core.state import State
from scenes.boards.board import Board

_MOVE_SECONDS = 0.5
"""About how long a board takes over a move."""

_PATTER_SECONDS = 0.2


class FastForward:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._since_sound = inf

    def update(self, seconds: float, rate: float) -> None:
        """Keep up with `rate` moves a second. What a move throws into the air still falls in its own time."""
        self._since_sound += seconds
        self._run(seconds * rate * _MOVE_SECONDS)
        with self._board.speaker.hushed():
            self._board.update(seconds)

    def lead_up_to(self, states: Sequence[State]) -> None:
        """Bring the board to the position before the last, which is left for it to animate."""
        self._run(inf)
        if len(states) - 1 > len(self._board.states):
            self._board.leap(states[:-1])
        if self._since_sound >= _PATTER_SECONDS:
            self._since_sound = 0
            self._board.speaker.play("pencil")

    def _run(self, seconds: float) -> None:
        if self._board.theme.reduced_motion:
            self._board.skip()
        with self._board.speaker.hushed():
            self._board.timeline.update(seconds)
