"""What a move did, for the screen to show and explain. A cause is an id, and is never shown."""

from typing import Literal

from msgspec import Struct

from .flights import Flight


class Rolled(Struct, frozen=True):
    team: int
    number: int


class Flew(Struct, frozen=True):
    team: int
    flight: Flight


class Moved(Struct, frozen=True):
    """The team's animal with that `number` went to `end`, which may be OFF."""

    team: int
    number: int
    start: int
    end: int
    throw_square: int = 0
    """If the animal is a thrower, going off or coming on: where the throw is taken."""


TurnoverCause = Literal["tackle", "no-line", "intercepted", "loose", "out", "foul-throw"]
GoalCause = Literal["shot", "own-goal", "on-the-line"]
KickOffCause = Literal["goal", "half-time", "extra-time"]


class Turnover(Struct, frozen=True):
    """`team` gains the ball."""

    team: int
    cause: TurnoverCause


class Goal(Struct, frozen=True):
    scorer: int
    cause: GoalCause


class KickOff(Struct, frozen=True):
    """The field is cleared, and `team` is to kick off."""

    team: int
    cause: KickOffCause


Event = Rolled | Flew | Moved | Turnover | Goal | KickOff
