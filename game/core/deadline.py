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

    def after_work(self, checks: float) -> "WorkDeadline":
        """A deadline that passes once it has been asked so many times, or when this one does."""
        return WorkDeadline(checks, self)


class WorkDeadline(Deadline):
    """Counts work in place of time, so that a seeded search gives one answer on any machine.

    Each `passed` or `check` is one unit of work. The `outer` deadline can still cut the search short.
    """

    def __init__(self, work: float, outer: Deadline) -> None:
        self.left = work
        self._outer = outer

    def passed(self, within: float = 0) -> bool:
        """`within` is a matter for the outer deadline alone."""
        self.left -= 1
        return self.left < 0 or self._outer.passed(within)

    def spend(self, work: float) -> None:
        """Count a step that costs more than most."""
        self.left -= work
        if isinstance(self._outer, WorkDeadline):
            self._outer.spend(work)

    def share(self, part: float) -> "WorkDeadline":
        """`part` of the work that is left. What it uses counts here too. The time is not shared."""
        return WorkDeadline(self.left * part, self)
