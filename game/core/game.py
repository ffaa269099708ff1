"""What a game's package hands to the rest of the program."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Self

import msgspec

from game.core.deadline import Deadline
from game.core.editor_tools import EditorTools
from game.core.errors import one_line, unknown
from game.core.options import Option
from game.core.parsing import converted
from game.core.state import State


class Level(msgspec.Struct, frozen=True, kw_only=True):
    """A pitch, map or field with its rules: all that is needed to start a game."""

    game: str
    name: str
    about: str = ""
    order: int = 1000

    def options(self) -> tuple[Option, ...]:
        """The fields that a player may override."""
        raise NotImplementedError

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
        return dict(
            msgspec.structs.asdict(self.expanded()), name=one_line(self.name), about=one_line(self.about)
        )

    def _with_values(self, chosen: Mapping[str, object]) -> Self:
        options = {option.name: option for option in self.options()}
        for name in chosen:
            if name not in options:
                raise unknown("option", name, options)
        values = {name: options[name].read(value) for name, value in chosen.items()}
        return msgspec.structs.replace(self, **values)

    @classmethod
    def from_table(cls, table: Mapping[str, object]) -> Self:
        """The level that a parsed file describes, playable or not. Raises BadInput."""
        for key in table:
            if key not in cls.__struct_fields__:
                raise unknown("key", key, cls.__struct_fields__)
        names = {option.name for option in cls(game="", name="").options()}
        bare = converted({key: table[key] for key in table if key not in names}, cls)
        return bare._with_values({key: table[key] for key in table if key in names})


class SolverHooks(NamedTuple):
    """What the puzzle solver needs to know about a game's states."""

    position_key: Callable[[Any], Hashable]
    """Equal for two states of one match that play alike."""
    finish: Callable[[Any], Sequence[str]]
    """The rest of a turn that wins or scores directly, or nothing."""
    likely: Callable[[Any], Sequence[str]] = lambda state: ()
    """Legal moves to try first."""
    interrupted: Callable[[Any], bool] = lambda state: False
    """Whether something must be settled before a turn can begin."""


class Master(NamedTuple):
    """A game's fourth CPU level, which `Game.choose_moves` plays."""

    refusal: Callable[[Level], str]
    """Why it cannot play a level on this machine; nothing if it can."""
    prepare: Callable[[], object]
    """Does the slow part of starting it, once."""
    evaluate: Callable[[Any, Deadline], float]


@dataclass(frozen=True)
class Game:
    """One game of the arcade."""

    key: str
    title: str
    blurb: str
    default_level: str
    first_level: str
    """That of the match which the first lessons lead to."""
    read_level: Callable[[Mapping[str, object]], Level]
    """As `Level.from_table`."""
    choose_moves: Callable[[Any, str, Deadline, Random], Sequence[str]]
    """Given a state and a CPU level, one or more moves for the player to move."""
    evaluate: Callable[[Any, Deadline], float]
    """How an unfinished game stands, from -1 if it is Red's to 1 if it is Blue's."""
    write_turn: Callable[[Sequence[str]], str]
    editor_tools: EditorTools
    solver_hooks: SolverHooks
    made_levels: Mapping[str, Level] = field(default_factory=dict, compare=False)
    """Levels that code makes, by name. One with an option `seed` can be rolled again."""
    master: Master | None = None
    swing: float = 0.2
    """The least change of `evaluate` that makes a turning point."""
    seats_a_side: int = 1
    seat_changes: Callable[[Any, int], int] = field(default=lambda state, side: 0)
    """How often a side's seats have changed over."""
    side_due: Callable[[Any], int] = field(default=lambda state: state.player)
    """The side that moves next or throws the die."""
