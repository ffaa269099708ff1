"""Who sits at one machine."""

from random import choice
from typing import NamedTuple

from ..core.errors import one_line
from ..core.i18n import lazy
from ..core.opponents import OPPONENTS
from ..match.seats import HUMAN, NOBODY, Seat, seats_for
from ..settings.preferences import LONGEST_NAME, Preferences

MADE_UP = (
    # Translators: these ten are made-up names for a player, of at most 20 letters with the animal.
    lazy("Bold {animal}"),
    lazy("Calm {animal}"),
    lazy("Deft {animal}"),
    lazy("Jolly {animal}"),
    lazy("Keen {animal}"),
    lazy("Lucky {animal}"),
    lazy("Quick {animal}"),
    lazy("Sly {animal}"),
    lazy("Sunny {animal}"),
    lazy("Wily {animal}"),
)
ANIMALS = tuple(opponent.name for opponent in OPPONENTS.values() if opponent.animal != "pigs")


def clean_name(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip() or "Player"


def own_name(preferences: Preferences) -> str:
    """The name chosen, or else a made-up one that is then kept. The login name is never announced."""
    if not preferences.choices.name:
        preferences.choices.name = str(choice(MADE_UP).fill(animal=choice(ANIMALS)))
        preferences.save()
    return clean_name(preferences.choices.name)


class Player(NamedTuple):
    name: str
    kinds: tuple[str, str] = (HUMAN, NOBODY)
    """Their own seat, and their partner's where the game has one."""

    def as_announced(self) -> "Player":
        """As a guest asks to join: with the nearest level for a rank, which the first release refuses."""
        own, partner = (seat.stored().kind for seat in self.seats())
        return Player(self.name, (own, partner))

    @property
    def ranks(self) -> tuple[int, int]:
        """Of the two seats; 0 for one that is no rank."""
        own, partner = (seat.stored().rank for seat in self.seats())
        return own, partner

    def seats(self) -> tuple[Seat, Seat]:
        """Raises BadInput."""
        own, _, partner = seats_for([self.kinds[0], HUMAN, self.kinds[1]])
        return (
            Seat(HUMAN, self.name) if own.human else own,
            Seat(HUMAN, f"{self.name} 2") if partner.human else partner,
        )
