"""A limit on how often something may happen."""

from . import clock


class RateLimit:
    """`burst` at once, and `rate` a second in the long run."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left = float(burst)
        self._when = clock.now()

    def take(self) -> bool:
        now = clock.now()
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed

    def refund(self) -> None:
        self._left += 1
