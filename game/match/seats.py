"""Who plays. Seats 0 and 2 are Blue's, and 1 and 3 Red's; the second of a side may be empty."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from game.core.cpu_levels import ALL_LEVELS, MASTER
from game.core.errors import one_line, unknown

HUMAN: Final = "human"
NOBODY: Final = "none"
SEAT_KINDS: Final = (HUMAN, *ALL_LEVELS)


class Seat(Struct, frozen=True):
    """`kind` is HUMAN, a CPU level or NOBODY."""

    kind: str
    name: str

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


def kinds_for(seat: int) -> tuple[str, ...]:
    return SEAT_KINDS if seat < 2 else (NOBODY, *SEAT_KINDS)


def step_kind(kinds: list[str], seat: int, change: int, master: bool = False) -> None:
    """Give a seat the next kind, or the one before."""
    allowed = [kind for kind in kinds_for(seat) if master or kind != MASTER]
    kinds[seat] = allowed[(allowed.index(kinds[seat]) + change) % len(allowed)]


def seats_for(kinds: Sequence[str], names: Sequence[str] = ()) -> tuple[Seat, ...]:
    """Named seats of these kinds. The people take `names` in turn. Raises BadInput."""
    seats, chosen = [], iter(names)
    for number, kind in enumerate(kinds):
        if kind not in kinds_for(number):
            raise unknown("seat", kind, kinds_for(number))
        playing = sum(other != NOBODY for other in kinds[: number + 1])
        person = "You" if kinds.count(HUMAN) == 1 else f"Player {playing}"
        person = one_line(next(chosen, "") if kind == HUMAN else "") or person
        seats.append(Seat(kind, {HUMAN: person, NOBODY: ""}.get(kind, f"{kind.title()} CPU")))
    return tuple(seats)


def team_name(seats: Sequence[Seat], side: int) -> str:
    return " and ".join(dict.fromkeys(seat.name for seat in seats[side::2] if seat.kind != NOBODY))


def versus(seats: Sequence[Seat]) -> str:
    return f"{team_name(seats, 0)} v {team_name(seats, 1)}"


def without_master(kinds: Sequence[str]) -> list[str]:
    return ["hard" if kind == MASTER else kind for kind in kinds]
