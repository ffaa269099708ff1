"""What is remembered of each person, by name: their animal and their help."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from ..core.animals import ANIMALS
from ..core.i18n import tr
from ..match.seats import PLAYER, YOU, Seat, is_default_name
from .preferences import Choices, Profile

_MOST_PROFILES = 24

NAMELESS: Final = ""
"""Stands for the name of the first player, until they give one."""
_FIRST_PLAYER = PLAYER.fill(number=1).english


def _key(seat: Seat) -> str:
    """A person alone becomes the first player when somebody joins them."""
    return _FIRST_PLAYER if seat.name == YOU.english else seat.name


def progress_name(name: str) -> str | None:
    """Whose progress a person of this name adds to. A guest, such as Player 2, has none."""
    if name in (YOU.english, _FIRST_PLAYER):
        return NAMELESS
    return None if is_default_name(name) else name


def shown_name(name: str) -> str:
    return name or tr("No name yet")


def animal_of(choices: Choices, name: str) -> str:
    """The one that they have chosen, or else one that their name picks."""
    chosen = choices.profiles.get(name or _FIRST_PLAYER, Profile()).animal
    return chosen if chosen in ANIMALS else list(ANIMALS)[sum(map(ord, name)) % len(ANIMALS)]


def choose_animal(choices: Choices, name: str, animal: str) -> None:
    key = name or _FIRST_PLAYER
    choices.profiles[key] = replace(choices.profiles.get(key, Profile()), animal=animal)


def choose_name(choices: Choices, name: str) -> None:
    """Make it the first player's. If it was another player's, the two change places."""
    old, *others = choices.settings.names
    second, third, fourth = (old if name and other == name else other for other in others)
    choices.settings.names = name, second, third, fourth
    for known in filter(None, (old, name)):
        choices.profiles.setdefault(known, Profile())


def rename_profile(choices: Choices, old: str, new: str) -> None:
    """The animal and the help go with a person who takes another name."""
    choose_animal(choices, old, animal_of(choices, old))  # or else the new name would pick another
    choices.profiles.setdefault(new, choices.profiles.pop(old or _FIRST_PLAYER))
    if old:
        first, second, third, fourth = (new if name == old else name for name in choices.settings.names)
        choices.settings.names = first, second, third, fourth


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
