"""What is written on the keys, and which key each command gets.

A key's place is called by what a US keyboard has there, or by pygame's name if it writes no character.
"""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits

import pygame

from scenes.input import sdl

RING = "wedcxzaq"
"""The places that give the eight directions, clockwise from up. The one in their middle gives down too."""
PIECE_ROW = "1234567890-"
BY_PLACE = frozenset(RING + "s" + PIECE_ROW)
"""These mean the same on every layout, whatever is written on them."""

_SIGNS = {
    "MINUS": "-",
    "EQUALS": "=",
    "LEFTBRACKET": "[",
    "RIGHTBRACKET": "]",
    "BACKSLASH": "\\",
    "SEMICOLON": ";",
    "APOSTROPHE": "'",
    "GRAVE": "`",
    "COMMA": ",",
    "PERIOD": ".",
    "SLASH": "/",
    "NONUSBACKSLASH": "<",
}
PLACES: Mapping[int, str] = {
    getattr(pygame, f"KSCAN_{name}"): place
    for name, place in ({char.upper(): char for char in ascii_lowercase + digits} | _SIGNS).items()
}
"""By scancode, for the keys that write."""


def _character(key: int) -> str:
    """Nothing, for a dead key."""
    return chr(key) if 32 < key <= 0xFFFF and chr(key).isprintable() else ""


class Layout:
    """It never changes: another layout is another object."""

    def __init__(self, characters: Mapping[str, str]) -> None:
        """`characters` has what each place writes. The top row is digits, even where they need Shift."""
        self._characters = {**characters, **{digit: digit for digit in digits}}
        self._places = {char: place for place, char in reversed(self._characters.items()) if char}

    @classmethod
    def in_use(cls) -> "Layout":
        return cls({place: _character(sdl.key_at(code) or ord(place)) for code, place in PLACES.items()})

    def corrected_by(self, event: pygame.Event) -> "Layout":
        """A layout that agrees with a key press, for a system that has not told of its own."""
        place, char = PLACES.get(getattr(event, "scancode", 0)), _character(event.key)
        if not place or not char or place in digits or self._characters[place] == char:
            return self
        return Layout(
            {at: "" if old == char else old for at, old in self._characters.items()} | {place: char}
        )

    def place_of(self, event: pygame.Event) -> str:
        name = _character(event.key) or pygame.key.name(event.key)
        return PLACES.get(getattr(event, "scancode", 0)) or self._places.get(name, name)

    def written(self, name: str) -> str | None:
        """The place of the key that has this name on it."""
        return self._places.get(name) if len(name) == 1 else name

    def usual(self, name: str) -> str | None:
        """The place of the key that has this name on a US keyboard."""
        return name if name in self._characters else None

    def name_at(self, place: str) -> str:
        """A key of another alphabet has its place's Latin letter, which outlasts a change of layout."""
        char = self._characters.get(place, place)
        return place if len(place) == 1 and place.isalpha() and place not in self._places else char

    def label(self, place: str) -> str:
        char = self._characters.get(place) or place
        return char.upper() if char.upper().lower() == char else char  # ß and ς have no capitals of their own

    def arrange(self, defaults: Sequence[str], chosen: Mapping[str, str]) -> dict[str, str]:
        """A place of its own for each of the `defaults`, some of which the player has `chosen` a key for.

        Each takes the key with its name, or else the one where a US keyboard has that, or else any spare
        one. Only a choice can take a key that goes by its place.
        """
        places: dict[str, str] = {}

        def give(default: str, place: str | None, reserved: frozenset[str]) -> None:
            if place and default not in places and place not in reserved and place not in places.values():
                places[default] = place

        for names, reserved in ((chosen, frozenset[str]()), ({one: one for one in defaults}, BY_PLACE)):
            for find in (self.written, self.usual):
                for default, name in names.items():
                    give(default, find(name), reserved)
        spares = sorted(self._places, key=lambda char: (not char.isalpha(), char))
        for default in defaults:
            for char in spares if default not in places else ():
                give(default, self._places[char], BY_PLACE)
        return places
