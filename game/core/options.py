"""The settings of a level that a player may change, with their values in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from game.core.errors import BadInput, either, quoted

Value = bool | int | str


def spelt(value: Value) -> str:
    """A value as it is typed after `--set NAME=`."""
    return str(value).lower()


@dataclass(frozen=True)
class Option:
    """One setting: `name` in files and flags, `label` and `words` on screen."""

    name: str
    label: str
    words: Mapping[Value, str]
    allowed: str
    matters: bool = True
    """False while other options make this one idle, which keeps it off the screen."""

    @classmethod
    def choice(cls, name: str, label: str, words: Mapping[Value, str]) -> Self:
        return cls(name, label, words, either(map(spelt, words)))

    @classmethod
    def number(cls, name: str, label: str, values: range, unit: str, matters: bool = True) -> Self:
        kind = "an even number" if values.step == 2 else "a whole number"
        words: dict[Value, str] = {number: f"{number} {unit}".strip() for number in values}
        return cls(name, label, words, f"{kind} from {values[0]} to {values[-1]}", matters)

    def step(self, value: Value, change: int) -> Value:
        """The next value, or the one before; words go round and numbers stop. Raises BadInput."""
        values = list(self.words)
        index = values.index(value) + change
        if type(value) is int and not 0 <= index < len(values):
            raise BadInput(f"{self.name} must be {self.allowed}")
        return values[index % len(values)]

    def read(self, given: object) -> Value:
        """The value that `given` is or spells. Raises BadInput."""
        for value in self.words:
            if type(given) is type(value) and given == value:
                return value
            if isinstance(given, str) and given.strip().lower() == spelt(value):
                return value
        raise BadInput(f"{self.name} must be {self.allowed}, not {quoted(given)}")
