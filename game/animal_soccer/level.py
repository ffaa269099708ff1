"""Animal Soccer's level files and options. docs/animal-soccer.md describes the format."""

from typing import ClassVar, Final, Self

from msgspec.structs import replace

from game.animal_soccer.field import OFF, field_of
from game.animal_soccer.position import Length
from game.animal_soccer.rules import AnimalState
from game.core.i18n import lazy_n
from game.core.level import Level
from game.core.options import Option, Value

SPECIES: Final = ("lions", "elephants", "pigs", "frogs", "pandas", "foxes", "rabbits", "penguins")
GOALS: Final = range(2, 11, 2)
INSETS: Final = range(9)

_TEAMS: dict[Value, str] = {**{name: name for name in SPECIES}, "mixed": "one of each"}
_ENDINGS: dict[Value, str] = {
    "rolls": "after the rolls",
    "golden": "golden goal if level",
    "goals": "first to the goals",
}


class AnimalLevel(Level, frozen=True, kw_only=True):
    animals: int = 6
    goal: int = 4
    posts: int = 0
    ending: str = "rolls"
    rolls: int = 60
    goals: int = 3
    blue: str = "elephants"
    red: str = "lions"

    always_written: ClassVar = ("goal",)

    def options(self) -> tuple[Option, ...]:
        return (
            Option.choice("blue", "Blue’s animals", _TEAMS),
            Option.choice("red", "Red’s animals", _TEAMS),
            Option.number("animals", "A team is", range(3, 12), lazy_n("{count} animal", "{count} animals")),
            Option.number("goal", "Goal", GOALS, lazy_n("{count} square wide", "{count} squares wide")),
            Option.number("posts", "Posts stand", INSETS, lazy_n("{count} row in", "{count} rows in")),
            Option.choice("ending", "Match ends", _ENDINGS),
            Option.number(
                "rolls",
                "Rolls",
                range(10, 201, 2),
                lazy_n("{count} roll", "{count} rolls"),
                visible=self.ending != "goals",
            ),
            Option.number("goals", "Goals to win", range(1, 21), visible=self.ending == "goals"),
        )

    def start(self) -> AnimalState:
        off = (OFF,) * self.animals
        length = Length(self.ending, self.rolls, self.goals)
        return AnimalState(field=field_of(self.goal, self.posts), length=length, teams=(off, off))

    def with_sides_changed(self) -> Self:
        return replace(self, blue=self.red, red=self.blue)

    def species(self, team: int, number: int) -> str:
        """What kind of animal wears a number. It makes no difference to the play."""
        chosen = (self.blue, self.red)[team]
        return SPECIES[(number + 4 * team) % len(SPECIES)] if chosen == "mixed" else chosen
