"""What a move did, for the screen to show and explain. Places are the pitch's point numbers."""

from enum import Enum, auto

from msgspec import Struct


class Step(Struct, frozen=True):
    player: int
    start: int
    end: int
    bounced: bool = False


class Penalty(Struct, frozen=True):
    player: int
    start: int
    end: int


class Goal(Struct, frozen=True):
    scorer: int
    own: bool


class Blocked(Struct, frozen=True):
    """`player` is to move and cannot."""

    player: int


class Restart(Struct, frozen=True):
    """The ball goes back to the centre spot for `player`."""

    player: int


class Lift(Struct, frozen=True):
    start: int
    end: int


class PenaltyCause(Enum):
    NO_TURN = auto()
    ON_A_LINE = auto()
    NO_ROOM = auto()
    TOO_MANY_RETAKES = auto()


class PenaltyDue(Struct, frozen=True):
    """`player` takes a penalty next."""

    player: int
    cause: PenaltyCause


Event = Step | Penalty | Goal | Blocked | Restart | Lift | PenaltyDue
