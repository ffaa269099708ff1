"""Who plays. Seats 0 and 2 are Blue's, and 1 and 3 Red's; the second of a side may be empty."""

from collections.abc import Container, Sequence
from typing import Final, Literal, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from ..core.animals import ANIMALS
from ..core.cpu_levels import ALL_CPUS, ALL_LEVELS, CPU_LEVELS, MASTER, RANKS, abridged
from ..core.errors import bad_choice, one_line
from ..core.i18n import Text, lazy, noun, tr
from ..core.level import L
from ..core.opponents import OPPONENTS
from ..core.options import Option
from ..core.state import SIDES

HUMAN: Final = "human"
NOBODY: Final = "none"
SEAT_KINDS: Final = (HUMAN, *RANKS, *ALL_LEVELS)

Help = Literal["coach", "odds", "none"]
"""How much a person is helped unasked: with suggested moves, with the odds of each choice, or not at all."""
HELP: Final = Option.choice(
    "help", lazy("Help"), {"coach": lazy("Coach"), "odds": lazy("Odds"), "none": lazy("None")}
)

Partners = Literal["alternate", "split"]
"""Whether the two seats of a side change over with each possession, or split the work of every one."""
PARTNERS: Final = Option.choice(
    "partners",
    lazy("Partners"),
    {"split": lazy("split ball and runs"), "alternate": lazy("take a possession each")},
)

YOU, PLAYER = noun("You"), noun("Player {number}")
_LEVELS = noun("Easy CPU"), noun("Normal CPU"), noun("Hard CPU"), noun("Master CPU")
_PAIR = noun("{first} and {second}")
_CPUS = (*_LEVELS, *(opponent.name for opponent in OPPONENTS.values()))
CPU_NAMES: Final = dict(zip(ALL_CPUS, _CPUS, strict=True))
_PLAYERS = [PLAYER.fill(number=number) for number in range(1, 5)]
_DEFAULT_NAMES = {name.english: name for name in (YOU, *SIDES, *_LEVELS, *_PLAYERS)}


class Seat(Struct, frozen=True, omit_defaults=True):
    """`kind` is HUMAN, a CPU level, a rank or NOBODY."""

    kind: str
    name: str
    animal: str = ""
    """The face on their card, if they have chosen one."""
    help: Help = "odds"
    rank: int = 0
    """Only in a seat that is `stored`."""

    def stored(self) -> Self:
        """For a record. The first release refuses a rank as a kind, so it is told the nearest level."""
        opponent = OPPONENTS.get(self.kind)
        return replace(self, kind=opponent.nearest_level, rank=opponent.rank) if opponent else self

    def restored(self) -> Self:
        """The reverse of `stored`. Beside a kind that is no CPU level, a rank counts for nothing."""
        ranked = self.kind in CPU_LEVELS and 1 <= self.rank <= len(RANKS)
        return replace(self, kind=RANKS[self.rank - 1] if ranked else self.kind, rank=0)

    @property
    def human(self) -> bool:
        return self.kind == HUMAN

    @property
    def label(self) -> str:
        """`name` for the screen. Default names are stored in English, and translated here."""
        if opponent := OPPONENTS.get(self.kind):
            return str(opponent.name)
        return str(_DEFAULT_NAMES.get(self.name, self.name))

    def with_help_stepped(self, change: int) -> Self:
        return replace(self, help=cast(Help, HELP.step(self.help, change)))


def other_way(partners: Partners) -> Partners:
    return "alternate" if partners == "split" else "split"


def is_default_name(name: str) -> bool:
    return name in _DEFAULT_NAMES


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
            raise bad_choice(tr("unknown seat"), kind, abridged(kinds_for(number)))
        playing = sum(other != NOBODY for other in kinds[: number + 1])
        person = YOU if kinds.count(HUMAN) == 1 else PLAYER.fill(number=playing)
        name = one_line(next(chosen, "")) if kind == HUMAN else ""
        seats.append(Seat(kind, "" if kind == NOBODY else name or CPU_NAMES.get(kind, person).english))
    return tuple(seats)


def with_helps(seats: Sequence[Seat], helps: Sequence[Help]) -> list[Seat]:
    """The people take `helps` in turn, and the last of them goes for the rest."""
    chosen = iter(helps)
    return [replace(seat, help=next(chosen, helps[-1])) if seat.human and helps else seat for seat in seats]


def rank_teams(level: L, seats: Sequence[Seat]) -> dict[str, str]:
    """For each side that a rank leads and no person plays for, its team's option and the rank's animal."""
    return {
        option: OPPONENTS[seats[side].kind].animal
        for side, option in enumerate(level.team_options)
        if seats[side].kind in OPPONENTS and not any(seat.human for seat in seats[side::2])
    }


def with_rank_teams(level: L, seats: Sequence[Seat], fixed: Container[str] = ()) -> L:
    """The level with those teams, but for the options in `fixed` and any animal that is taken.

    A team of a plain CPU level gives way.
    """
    wanted = {option: animal for option, animal in rank_teams(level, seats).items() if option not in fixed}
    if not wanted:
        return level
    teams: dict[str, str] = {}
    for side, option in enumerate(level.team_options):
        if option in fixed or any(seat.human for seat in seats[side::2]):
            teams[option] = getattr(level, option)
    for option in (*wanted, *level.team_options):
        own = getattr(level, option)
        liked = (wanted.get(option, own), own, *ANIMALS)
        teams.setdefault(option, next(animal for animal in liked if animal not in teams.values()))
    return level.with_options(teams)


def own_animal(seats: Sequence[Seat], seat: int) -> str:
    """The one that a seat has chosen, if any. Where that is the face of a rank here, another stands in."""
    chosen = seats[seat].animal
    if chosen not in rank_animals(seats):
        return chosen
    taken = rank_animals(seats) | {other.animal for other in seats}
    return next(animal for animal in ANIMALS if animal not in taken)


def rank_animals(seats: Sequence[Seat]) -> set[str]:
    return {OPPONENTS[seat.kind].animal for seat in seats if seat.kind in OPPONENTS}


def side_name(seats: Sequence[Seat], side: int) -> Text:
    """What a sentence calls a side: its colour, unless it is one rank or one person with a name."""
    first, *partners = (seat for seat in seats[side::2] if seat.kind != NOBODY)
    named = first.kind in OPPONENTS or (first.human and not is_default_name(first.name))
    alone = not partners and first.label != team_name(seats, 1 - side)
    return first.label if named and alone else SIDES[side]


def team_name(seats: Sequence[Seat], side: int) -> str:
    names = list(dict.fromkeys(seat.label for seat in seats[side::2] if seat.kind != NOBODY))
    return str(_PAIR.fill(first=names[0], second=names[1])) if len(names) > 1 else "".join(names)


def versus(seats: Sequence[Seat]) -> str:
    return tr("{blue} v {red}", blue=team_name(seats, 0), red=team_name(seats, 1))


def without_master(kinds: Sequence[str]) -> list[str]:
    return ["hard" if kind == MASTER else kind for kind in kinds]
