"""What is remembered of each person, by name: their animal and their help."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..match.seats import PLAYER, YOU, Seat, is_default_name
from .preferences import Choices, Profile

_MOST_PROFILES = 24


def _key(seat: Seat) -> str:
    """A person alone becomes the first player when somebody joins them."""
    return PLAYER.fill(number=1).english if seat.name == YOU.english else seat.name


def known_names(choices: Choices) -> list[str]:
    names = dict.fromkeys([*choices.settings.names, *choices.profiles])
    return [name for name in names if name and not is_default_name(name)]


def recalled(choices: Choices, seat: Seat) -> Seat:
    """A seat with the animal and the help that its person last had."""
    profile = choices.profiles.get(_key(seat)) if seat.human else None
    return replace(seat, animal=profile.animal, help=profile.help) if profile else seat


def remember(choices: Choices, seats: Iterable[Seat]) -> None:
    profiles = choices.profiles
    for seat in seats:
        if seat.human:
            profiles.pop(_key(seat), None)
            if (profile := Profile(seat.animal, seat.help)) != Profile() or not is_default_name(seat.name):
                profiles[_key(seat)] = profile
    for name in list(profiles)[:-_MOST_PROFILES]:
        del profiles[name]


def remember_help(choices: Choices, seat: Seat) -> None:
    remember(choices, [replace(recalled(choices, seat), help=seat.help)])


def remember_line_up(choices: Choices, seats: Iterable[Seat]) -> None:
    """Give the people of the next match these names, in this order."""
    names = ["" if is_default_name(seat.name) else seat.name for seat in seats if seat.human]
    first, second, third, fourth = [
        *names,
        *(name * (name not in names) for name in choices.settings.names[len(names) :]),
    ]
    choices.settings.names = first, second, third, fourth
