"""The toy animals that a player can choose from, in any game."""

from typing import Final

from .i18n import lazy

ANIMALS: Final = {
    "lions": lazy("lions"),
    "elephants": lazy("elephants"),
    "pigs": lazy("pigs"),
    "frogs": lazy("frogs"),
    "pandas": lazy("pandas"),
    "foxes": lazy("foxes"),
    "rabbits": lazy("rabbits"),
    "penguins": lazy("penguins"),
}
