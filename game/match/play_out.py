"""Playing a sealed position out: its moves, found a few at a time, and when each is due."""

from collections import deque

from ..core.deadline import Deadline
from .ending import Ending
from .match import Match

SECONDS = 3.0
"""How long it takes, unless so few moves are left that it would crawl."""

_SLOWEST, _FASTEST = 5.0, 1500.0
"""Moves a second."""

_MOST_AT_ONCE = 6
_PLANNING_SECONDS, _HURRIED_PLANNING_SECONDS = 0.004, 0.01
"""Of each update."""


class PlayOut:
    """Offers each move in its time. Whoever plays it, or another in its place, the plan follows the match."""

    def __init__(self, match: Match) -> None:
        assert match.game.endgame
        self.match = match
        self._choose = match.game.endgame.next_move
        self._start = self._cursor = match.cursor
        self._plan: deque[str] = deque()
        self._planned = match.state
        """The position after the plan."""
        self._seconds_left = SECONDS
        self._owed = 1.0
        """How many moves are due."""
        self._hurried = self._upset = False

    @property
    def over(self) -> bool:
        """Whether the match has ended, a move was undone, or one from elsewhere has opened it up again."""
        self._follow()
        return self._upset or self.match.outcome is not None

    @property
    def rate(self) -> float:
        """Moves a second."""
        if self._hurried:  # the frames go to planning first
            return _FASTEST if self._planned.outcome else _SLOWEST
        return max(_SLOWEST, len(self._plan) / self._seconds_left) if self._seconds_left > 0 else _FASTEST

    @property
    def due(self) -> str | None:
        """The move to play now, if it is time for one."""
        return self._plan[0] if not self.over and self._plan and self._owed >= 1 else None

    @property
    def joined(self) -> bool:
        """Whether the next move is undone with those before. Undo goes back to a person's move."""
        match = self.match
        return any(match.has_person(entry.player) for entry in match.history[self._start : match.cursor])

    def hurry(self) -> None:
        self._hurried = True

    def update(self, seconds: float) -> None:
        self._follow()
        deadline = Deadline(_HURRIED_PLANNING_SECONDS if self._hurried else _PLANNING_SECONDS)
        while not self._planned.outcome:
            self._plan.append(move := self._choose(self._planned))
            self._planned = self._planned.play(move)
            if deadline.passed():
                break
        self._owed = min(self._owed + self.rate * seconds, _MOST_AT_ONCE)
        self._seconds_left -= seconds

    def _follow(self) -> None:
        match = self.match
        self._upset |= match.cursor < self._cursor
        for entry in match.history[self._cursor : match.cursor]:
            self._owed = max(0, self._owed - 1)
            if not self._plan or self._plan.popleft() != entry.move:
                self._plan, self._planned = deque(), match.state
                self._upset |= not Ending(match).sealed
                break
        self._cursor = match.cursor
