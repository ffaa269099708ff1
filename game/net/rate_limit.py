"""A limit on how often something may happen."""

from time import monotonic


class RateLimit:
    """`burst` at once, and `rate` a second in the long run."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left = float(burst)
        self._when = monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed

    def give_back(self) -> None:
        self._left += 1
