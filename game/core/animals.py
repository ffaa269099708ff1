"""The toy animals that a player can choose from, in any game."""

from typing import Final

from .i18n import noun

ANIMALS: Final = {
    "lions": noun("lions"),
    "elephants": noun("elephants"),
    "pigs": noun("pigs"),
    "frogs": noun("frogs"),
    "pandas": noun("pandas"),
    "foxes": noun("foxes"),
    "rabbits": noun("rabbits"),
    "penguins": noun("penguins"),
}
