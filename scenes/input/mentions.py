"""Keys and buttons in sentences, named as the player's devices have them."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.i18n import LazyText, Text
from scenes.input.bindings import input_label
from scenes.input.devices import Devices


class Key(Struct, frozen=True):
    """A fact for a lazy text: input ids, as in a legend. `named` puts the true names in their place."""

    ids: str

    def __str__(self) -> str:
        return input_label(self.ids)


class PadButton(Key, frozen=True):
    pass


def named(words: Text, devices: Devices) -> str:
    def name(fact: object) -> object:
        if not isinstance(fact, Key):
            return fact
        return (devices.buttons if isinstance(fact, PadButton) else devices.keys).label(fact.ids)

    if isinstance(words, LazyText):
        words = replace(words, facts=tuple((field, name(fact)) for field, fact in words.facts))
    return str(words)
