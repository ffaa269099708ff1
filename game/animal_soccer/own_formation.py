"""A formation of the player's own, and its file. docs/files.md describes the format."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Final, Literal, Self

from msgspec.structs import replace

from ..core.editor_tools import Problem
from ..core.errors import BadInput, quoted
from ..core.i18n import lazy, lazy_n, tr
from ..core.level import Level
from ..core.options import Option
from .field import ROWS, SQUARES, around, coordinates, mask_of
from .formations import FORMATIONS, Spots, line_up, place_on
from .level import AnimalLevel
from .rules import AnimalState

WHOLE_FIELD: Final = AnimalLevel(game="animal-soccer", name="")
"""Formations are drawn on it, for Blue."""

_LINE_UPS: Final = lazy("Our kick-off"), lazy("Their kick-off")
_TOO_MANY: Final = (
    lazy_n(
        "a team of {team} has {count} animal to place beside the kicker, not {found}",
        "a team of {team} has {count} animals to place beside the kicker, not {found}",
    ),
    lazy_n("the team has {count} animal, not {found}", "the team has {count} animals, not {found}"),
)


class OwnFormation(Level, frozen=True, kw_only=True):
    """It is edited, drafted and saved as a level is. It never enters a match: only its moves do."""

    kind: Literal["formation"] = "formation"
    animals: int = WHOLE_FIELD.animals
    kick_off: tuple[str, ...] = ()
    defence: tuple[str, ...] = ()

    always_written: ClassVar = ("kind", "animals")
    comments: ClassVar = {
        "kick_off": "When Blue kicks off. The kicker is not listed. A smaller team takes the first squares.",
        "defence": "When Red kicks off.",
    }

    @classmethod
    def from_table(cls, table: Mapping[str, object]) -> Self:
        formation = super().from_table(table)
        for defending in (False, True):
            names = tuple(name.strip().lower() for name in formation.squares(defending))
            if unknown := [name for name in names if name not in SQUARES]:
                raise BadInput(tr("{name} is not a square; they go from a1 to p32", name=quoted(unknown[0])))
            formation = formation.with_squares(defending, names)
        return formation

    def options(self) -> tuple[Option, ...]:
        return tuple(option for option in WHOLE_FIELD.options() if option.name == "animals")

    def squares(self, defending: bool) -> tuple[str, ...]:
        return self.defence if defending else self.kick_off

    def with_squares(self, defending: bool, names: tuple[str, ...]) -> Self:
        return replace(self, defence=names) if defending else replace(self, kick_off=names)

    def room(self, defending: bool) -> int:
        """How many animals are to be placed. The kicker has a square already."""
        return self.animals - (not defending)

    def field_level(self) -> AnimalLevel:
        return replace(WHOLE_FIELD, name=self.name, animals=self.animals)

    def start(self) -> AnimalState:
        if problem := self.problem():
            raise BadInput(problem.text)
        return self.field_level().start()

    def problem(self) -> Problem | None:
        if not (self.kick_off or self.defence):
            return Problem(tr("it places no animal"))
        for defending in (False, True):
            if why := self.refusal(defending):
                return Problem(f"{_LINE_UPS[defending]}: {why}")
        return None

    def refusal(self, defending: bool) -> str:
        """Why one of its two line-ups is illegal, if it is."""
        names, room = self.squares(defending), self.room(defending)
        for number, name in enumerate(names):
            if name in names[:number]:
                return tr("two animals cannot share {square}", square=name)
            if why := _forbidden(name, defending):
                return why
        if len(names) > room:
            return str(_TOO_MANY[defending].fill(count=room, team=self.animals, found=len(names)))
        return ""

    def line_up(self, state: AnimalState) -> list[str]:
        """The moves for the team that is due. Animals that it has no square for stand as in Balanced."""
        defending = state.team != state.attacker
        squares = (coordinates(SQUARES[name]) for name in self.squares(defending))
        spots: Spots = tuple((x, 2 * y / (ROWS - 1) - 1) for x, y in squares)
        return place_on(state, spots + FORMATIONS["balanced"][defending][len(spots) :])

    def as_red(self, defending: bool, posts: int) -> AnimalState:
        """A field with the posts so many rows in, once Red has lined up in this formation."""
        state = replace(replace(self.field_level(), posts=posts).start(), attacker=0 if defending else 1)
        state = after(state, line_up(state)) if defending else state
        return after(state, self.line_up(state))


def after(state: AnimalState, moves: Sequence[str]) -> AnimalState:
    for move in moves:
        state = state.play(move)
    return state


def closed_squares(defending: bool) -> int:
    """A mask of the squares that the kick-off keeps from Blue's other animals."""
    kick_off = mask_of(WHOLE_FIELD.start().field.kick_off(defending))
    return around(kick_off) if defending else kick_off


def _forbidden(name: str, defending: bool) -> str:
    if SQUARES[name] in WHOLE_FIELD.start().field.posts:
        return tr("a goal post stands on {square}", square=name)
    if not closed_squares(defending) >> SQUARES[name] & 1:
        return ""
    if defending:
        return tr("defenders stay clear of the kick-off squares, and {square} is too near", square=name)
    return tr("the kick-off squares are for the ball and the kicker, and {square} is one", square=name)
