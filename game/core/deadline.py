"""The clock that a search watches."""

from collections.abc import Callable
from time import perf_counter

_CANCEL_CHECK_SECONDS = 0.02


class OutOfTime(Exception):
    """Unwinds a search whose deadline has passed."""


class Deadline:
    """Passes after `seconds`, or as soon as `cancelled` returns True."""

    def __init__(self, seconds: float, cancelled: Callable[[], bool] = bool) -> None:
        self._end = perf_counter() + seconds
        self._cancelled = cancelled
        self._next_check = 0.0

    def passed(self, within: float = 0) -> bool:
        """Whether it has passed, or will `within` so many seconds."""
        now = perf_counter()
        if now >= self._next_check:
            self._next_check = now + _CANCEL_CHECK_SECONDS
            if self._cancelled():
                self._end = now
        return now + within >= self._end

    def check(self) -> None:
        if self.passed():
            raise OutOfTime

    def share(self, part: float) -> "Deadline":
        """An earlier deadline, after `part` of the time that is left."""
        return Deadline((self._end - perf_counter()) * part, self._cancelled)
