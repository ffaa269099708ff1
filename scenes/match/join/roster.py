"""Who has taken which seat on the join page, and what each has chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from game.core.animals import ANIMALS
from game.core.cpu_levels import MASTER
from game.core.i18n import Text, lazy
from game.core.options import Option, Value
from game.cpu.players import refusal
from game.match.match import Match
from game.match.seats import (
    HUMAN,
    NOBODY,
    PLAYER,
    Seat,
    is_default_name,
    seats_for,
    step_kind,
    with_rank_teams,
)
from game.settings.preferences import Choices
from game.settings.profiles import NAMELESS, known_names, progress_name, recalled, remember, remember_line_up
from scenes.input.actions import Device
from scenes.input.seating import Seating
from scenes.match.join.name_keys import NameKeys

SIDE, NAME, ANIMAL, HELP, READY = "side", "name", "animal", "help", "ready"
_FACES = Option.choice(ANIMAL, lazy("Animal"), dict[Value, Text](ANIMALS.items()))


@dataclass(eq=False)
class Person:
    """Every seat has one, who plays if they have a device or the seat is a person's."""

    seat: Seat
    device: Device | None = None
    ready: bool = False
    row: str = SIDE
    keys: NameKeys | None = None
    """While they write their name."""


def _line_up(seats: Sequence[Seat]) -> list[tuple[int, str]]:
    return [(number, seat.kind) for number, seat in enumerate(seats) if seat.kind != NOBODY]


class Roster:
    """`kinds` says who plays each seat if nobody takes it. The match is untouched until `apply`."""

    def __init__(self, match: Match, choices: Choices) -> None:
        self.match, self._choices = match, choices
        game, options = match.game, {option.name: option for option in match.level.options()}
        self.kinds = [*(seat.kind for seat in match.seats), NOBODY, NOBODY][: 2 * game.seats_a_side]
        self.partners = match.partners
        self.rows = [SIDE, NAME, ANIMAL, *[HELP] * game.has_help, READY]
        self.animals = options[game.team_animals[0]] if game.team_animals else _FACES
        self.step_kind = partial(step_kind, self.kinds, master=not refusal(MASTER, match.level))
        self.people = [Person(seat) for seat in match.seats]
        self._nameless = [
            one for one in self.people if one.seat.human and progress_name(one.seat.name) == NAMELESS
        ]
        self.people += [Person(Seat(NOBODY, "")) for _ in self.kinds[len(self.people) :]]
        for person in self.people:
            if not person.seat.human:
                person.seat = recalled(choices, Seat(HUMAN, self._free_default_name()))
        self._give_animals()

    def _free_default_name(self) -> str:
        names = (PLAYER.fill(number=number).english for number in range(1, 5))
        return next(name for name in names if all(name != person.seat.name for person in self.people))

    def _give_animals(self) -> None:
        for side, option in enumerate(self.match.game.team_animals):
            for number in {side, self.captain(side)}:
                self._set_animal(self.people[number], getattr(self.match.level, option))
        for person in self.people:
            if person.seat.animal not in self.animals.values:
                taken = [other.seat.animal for other in self.people]
                self._set_animal(person, next(animal for animal in ANIMALS if animal not in taken))

    @staticmethod
    def _set_animal(person: Person, animal: Value) -> None:
        person.seat = replace(person.seat, animal=str(animal))

    def kind(self, number: int) -> str:
        return HUMAN if self.people[number].device else self.kinds[number]

    def captain(self, side: int) -> int:
        """The seat that chooses a side's animals: its first person's, or else its first."""
        return next((seat for seat in range(side, len(self.kinds), 2) if self.kind(seat) == HUMAN), side)

    @property
    def has_partners(self) -> bool:
        return any(self.kind(number) != NOBODY for number in range(2, len(self.kinds)))

    @property
    def free(self) -> list[int]:
        """The seats that nobody has taken, in the order in which they are given out."""
        seats = [number for number, person in enumerate(self.people) if not person.device]
        return sorted(seats, key=lambda seat: (self.kinds[seat] != HUMAN, self.kinds[seat] != NOBODY))

    @property
    def choosing(self) -> list[Person]:
        return [person for person in self.people if person.device and not person.ready]

    def of(self, device: Device) -> Person | None:
        """Whom a device works for: the one who is still choosing, if it has several."""
        theirs = [person for person in self.people if person.device == device]
        return max(reversed(theirs), key=lambda person: not person.ready, default=None)

    def join(self, device: Device, number: int) -> None:
        person = self.people[number]
        person.device, person.ready, person.row = device, False, SIDE

    def leave(self, person: Person) -> None:
        person.device, person.ready, person.keys = None, False, None
        self._close_ranks()

    def step(self, person: Person, row: str, change: int) -> None:
        if row == SIDE:
            self._take_side(person, int(change > 0))
        elif row == NAME:
            names = self._names_for(person)
            self.rename(person, names[(names.index(person.seat.name) + change) % len(names)])
        elif row == ANIMAL:
            self._set_animal(person, self.animals.step(person.seat.animal, change))
        elif row == HELP:
            person.seat = person.seat.with_help_stepped(change)

    def _take_side(self, person: Person, side: int) -> None:
        """A free seat there, or else that of somebody who is still choosing, who gets this one."""
        here = self.people.index(person)
        open_seats = [*self.free, *map(self.people.index, self.choosing)]
        there = next((seat for seat in open_seats if seat % 2 == side), None)
        if here % 2 != side and there is not None:
            self._swap(here, there)
            self._close_ranks()

    def _swap(self, one: int, other: int) -> None:
        self.people[one], self.people[other] = self.people[other], self.people[one]

    def _close_ranks(self) -> None:
        """Nobody stays in an extra seat while their side has a person's seat free."""
        for seat in self.free:
            mate = seat ^ 2
            extra = mate < len(self.kinds) and self.people[mate].device and self.kinds[mate] != HUMAN
            if extra and self.kinds[seat] == HUMAN:
                self._swap(seat, mate)

    def _names_for(self, person: Person) -> list[str]:
        own = person.seat.name
        others = [other.seat.name for other in self.people if other is not person and other.device]
        default = own if is_default_name(own) else self._free_default_name()
        names = dict.fromkeys([default, *known_names(self._choices), own])
        return [name for name in names if name == own or name not in others]

    def rename(self, person: Person, name: str) -> None:
        """A known name brings its animal and its help, and is given up by a seat that nobody has taken."""
        namesakes = [other for other in self.people if other.seat.name == name and not other.device]
        if name != person.seat.name:
            seat = recalled(self._choices, named := replace(person.seat, name=name))
            person.seat = seat if seat.animal in self.animals.values else replace(seat, animal=named.animal)
        for other in namesakes:
            other.seat = replace(other.seat, name=self._free_default_name())

    def write_name(self, person: Person, language: str) -> None:
        person.keys = NameKeys("" if is_default_name(person.seat.name) else person.seat.name, language)

    def finish_name(self, person: Person) -> None:
        if person.keys and person.keys.name:
            self.rename(person, person.keys.name)
        person.keys = None

    @property
    def seats(self) -> Sequence[Seat]:
        plain = seats_for([self.kind(number) for number in range(len(self.kinds))])
        return tuple(
            person.seat if seat.human else seat for person, seat in zip(self.people, plain, strict=True)
        )

    @property
    def team_animals(self) -> dict[str, Value]:
        """The level's options that the captains have chosen."""
        captains = {option: self.captain(side) for side, option in enumerate(self.match.game.team_animals)}
        return {name: self.seats[seat].animal for name, seat in captains.items() if self.seats[seat].human}

    @property
    def name_of_nameless(self) -> str:
        """What the first player is now called, if they came without a name."""
        return next((person.seat.name for person in self._nameless), NAMELESS)

    def apply(self) -> Seating:
        """Seat these people in the match, and remember them. Returns which device is whose."""
        match = self.match
        if self.team_animals:
            match.level = match.level.with_options(self.team_animals)
        if match.cursor and _line_up(match.seats) != _line_up(self.seats):  # somebody has taken over
            match.aid(0, 1)
        match.seats, match.partners = tuple(self.seats), self.partners
        match.level = with_rank_teams(match.level, match.seats)
        remember(self._choices, match.seats)
        remember_line_up(self._choices, match.seats)
        devices = {number: person.device for number, person in enumerate(self.people) if person.device}
        return Seating(match.people, devices)
