"""Who plays. Seats 0 and 2 are Blue's, and 1 and 3 Red's; the second of a side may be empty."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.cpu import CPU_LEVELS
from game.errors import unknown

HUMAN: Final = "human"
NOBODY: Final = "none"
SEAT_KINDS: Final = (HUMAN, *CPU_LEVELS)


class Seat(NamedTuple):
    """`kind` is HUMAN, a CPU level or NOBODY."""

    kind: str
    name: str

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


def kinds_for(seat: int) -> tuple[str, ...]:
    return SEAT_KINDS if seat < 2 else (NOBODY, *SEAT_KINDS)


def seats_for(kinds: Sequence[str]) -> tuple[Seat, ...]:
    """Named seats of these kinds. Raises BadInput."""
    seats = []
    for number, kind in enumerate(kinds):
        if kind not in kinds_for(number):
            raise unknown("seat", kind, kinds_for(number))
        playing = sum(other != NOBODY for other in kinds[: number + 1])
        person = "You" if kinds.count(HUMAN) == 1 else f"Player {playing}"
        seats.append(Seat(kind, person if kind == HUMAN else f"{kind.title()} CPU"))
    return tuple(seats)
