"""A chess clock: the time that each side has for the whole match."""

from typing import Annotated, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..core.i18n import trc, trn

LONGEST: Final = 3 * 60 * 60
"""The most seconds that a side can be given."""

URGENT: Final = 10
"""With so few seconds left a side must hurry. A CPU keeps them in reserve."""

_OFFERED = (0, 60, 120, 180, 300, 600, 900, 1800)
_TURNS_AHEAD = 40
"""A CPU always plans for so many more turns."""

_Seconds = Annotated[float, Meta(ge=0, le=LONGEST)]


class Clock(Struct, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=LONGEST)]
    """What each side began with."""
    left: tuple[_Seconds, _Seconds]

    @classmethod
    def of(cls, seconds: int) -> Self | None:
        """A clock that has not run yet. There is none for 0, nor past the limit."""
        return cls(seconds, (seconds, seconds)) if 0 < seconds <= LONGEST else None

    def with_left(self, side: int, seconds: float) -> Self:
        seconds = max(0.0, round(seconds, 4))
        return replace(self, left=(self.left[0], seconds) if side else (seconds, self.left[1]))

    def budget(self, side: int) -> float:
        """The most that a CPU may think about its next turn."""
        return max((self.left[side] - URGENT) / _TURNS_AHEAD, self.left[side] / 1000)


def describe(seconds: int) -> str:
    """A clock's setting, in words."""
    if not seconds:
        return trc("clock", "none")
    if seconds % 60:
        return trn("{count} second a side", "{count} seconds a side", seconds)
    return trn("{count} minute a side", "{count} minutes a side", seconds // 60)


def stepped(seconds: int, change: int) -> int:
    """The next setting on offer, or the one before. They go round."""
    settings = sorted({*_OFFERED, seconds})
    return settings[(settings.index(seconds) + change) % len(settings)]
