"""The settings that a player may change, with their values in plain words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Self

from msgspec import Struct

from .errors import BadInput, either, quoted
from .i18n import LazyText, Text, tr

Value = bool | int | str


def spelt(value: Value) -> str:
    """A value as it is typed after `--set NAME=`."""
    return str(value).lower()


class Option(Struct, frozen=True):
    """Files and flags use `name` and `values`. The screen shows `label` and `describe(value)`."""

    name: str
    label: Text
    values: Sequence[Value]
    describe: Callable[[Value], Text]
    visible: bool = True
    """False while other options leave this one with no effect."""

    @classmethod
    def choice(cls, name: str, label: Text, words: Mapping[Value, Text]) -> Self:
        return cls(name, label, list(words), lambda value: words.get(value, str(value)))

    @classmethod
    def number(
        cls, name: str, label: Text, values: range, unit: LazyText | None = None, visible: bool = True
    ) -> Self:
        """`unit` has the field {count}."""
        return cls(name, label, values, lambda value: unit.fill(count=value) if unit else str(value), visible)

    def step(self, value: Value, change: int) -> Value:
        """The next value, or the one before; words go round and numbers stop. Raises BadInput."""
        index = self.values.index(value) + change
        if type(value) is int and not 0 <= index < len(self.values):
            raise BadInput(tr("{name} must be {allowed}", name=self.name, allowed=self._allowed()))
        return self.values[index % len(self.values)]

    def read(self, given: object) -> Value:
        """The value that `given` is or spells. Raises BadInput."""
        for value in self.values:
            if type(given) is type(value) and given == value:
                return value
            if isinstance(given, str) and given.strip().lower() == spelt(value):
                return value
        facts = {"name": self.name, "allowed": self._allowed(), "given": quoted(given)}
        raise BadInput(tr("{name} must be {allowed}, not {given}", **facts))

    def _allowed(self) -> str:
        if not isinstance(values := self.values, range):
            return either(map(spelt, values))
        if values.step == 2:
            return tr("an even number from {least} to {most}", least=values[0], most=values[-1])
        return tr("a whole number from {least} to {most}", least=values[0], most=values[-1])
