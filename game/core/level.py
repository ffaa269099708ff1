"""The contract that every game's levels meet."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, cast

import msgspec
from typing_extensions import TypeVar

from .errors import one_line
from .i18n import Text, tr, trc
from .options import Option, Value
from .parsing import converted, only_our_keys
from .state import State

SEED = "seed"
"""The option that a generated level is made from."""


class Level(msgspec.Struct, frozen=True, kw_only=True):
    """A pitch, map or field with its rules: all that is needed to start a game."""

    game: str
    name: str
    about: str = ""
    order: int = 1000

    always_written: ClassVar[tuple[str, ...]] = ()
    """The keys that its file has even when they hold their defaults."""
    comments: ClassVar[Mapping[str, str]] = {}
    """Keys that its file gives a paragraph of their own, each with the comment above it."""
    card_keys: ClassVar[tuple[Option, ...]] = ()
    """Keys that only describe it on its card. They are read, but never written or sent."""
    later_options: ClassVar[Mapping[str, Value]] = {}
    """The options that the first release refuses, with their defaults, at which they are left unwritten."""
    team_options: ClassVar[tuple[str, ...]] = ()
    """For each side, the option that says only what its team looks like, if there is one."""

    @property
    def title(self) -> str:
        """`name` for the screen. That of a shipped level is translated."""
        return trc("level", self.name)

    @property
    def description(self) -> str:
        return trc("level", self.about)

    @property
    def facts(self) -> tuple[str, ...]:
        """A few short phrases for its card."""
        return ()

    @property
    def group(self) -> Text:
        """The tab that holds it on the set-up screen, in a game that has several."""
        return ""

    @property
    def seeds(self) -> Sequence[int]:
        """The seeds that it can be made from; none unless it is generated."""
        return next((cast(range, option.values) for option in self.options() if option.name == SEED), ())

    @property
    def new_rules(self) -> list[str]:
        """The options that keep the first release from playing it."""
        return [name for name, default in self.later_options.items() if getattr(self, name) != default]

    def options(self) -> tuple[Option, ...]:
        """The fields that a player may override."""
        raise NotImplementedError

    def team_option(self, side: int) -> Option | None:
        return next((one for one in self.options() if one.name in self.team_options[side : side + 1]), None)

    def start(self) -> State:
        """The opening position. Raises BadInput if the level cannot be played."""
        raise NotImplementedError

    def with_sides_changed(self) -> Self:
        """The level for a rematch, in which what belongs to a player goes with them."""
        return self

    def with_options(self, chosen: Mapping[str, object]) -> Self:
        """This level with some options changed. Raises BadInput unless the result can be played."""
        return self._with_values(chosen).playable()

    def playable(self) -> Self:
        """This level, if it can be played. Raises BadInput."""
        self.start()
        return self

    def expanded(self) -> "Level":
        """The same level in a form that a file can hold, with nothing left for code to make."""
        return self

    def table(self) -> dict[str, Any]:
        """What `from_table` reads."""
        fields = msgspec.structs.asdict(level := self.expanded())
        for key in level.card_keys:
            del fields[key.name]
        for name in level.later_options.keys() - level.new_rules:
            del fields[name]
        return dict(fields, name=one_line(self.name), about=one_line(self.about))

    def _with_values(self, chosen: Mapping[str, object]) -> Self:
        options = {option.name: option for option in self.options()}
        chosen = only_our_keys(chosen, options, tr("unknown option"))
        values = {name: options[name].read(value) for name, value in chosen.items()}
        return msgspec.structs.replace(self, **values)

    @classmethod
    def from_table(cls, table: Mapping[str, object]) -> Self:
        """The level that a parsed file describes, playable or not. Raises BadInput."""
        table = only_our_keys(table, cls.__struct_fields__)
        names = {option.name for option in cls(game="", name="").options()}
        card = {key.name: key.read(table[key.name]) for key in cls.card_keys if key.name in table}
        bare = converted({key: table[key] for key in table if key not in names} | card, cls)
        return bare._with_values({key: table[key] for key in table if key in names})


L = TypeVar("L", bound=Level, default=Level)
