"""Animal Soccer's level files and options. docs/animal-soccer.md describes the format."""

from typing import ClassVar, Final, Self

from msgspec.structs import replace

from ..core.animals import ANIMALS
from ..core.i18n import Text, lazy, lazy_n
from ..core.level import Level
from ..core.options import Option, Value
from .field import OFF, field_of
from .position import MatchLength
from .rules import AnimalState

GOALS: Final = range(2, 11, 2)
INSETS: Final = range(9)

SPECIES: Final = tuple(ANIMALS)

_TEAMS: dict[Value, Text] = dict([*ANIMALS.items(), ("mixed", lazy("one of each"))])
_ENDINGS: dict[Value, Text] = {
    "rolls": lazy("after the rolls"),
    "golden": lazy("golden goal if level"),
    "goals": lazy("first to the goals"),
}
_SHOTS: dict[Value, Text] = {"ground": lazy("along the ground"), "lofted": lazy("over heads on an 8")}
_DISTANCES: dict[Value, Text] = {"exact": lazy("exactly the roll"), "up-to": lazy("up to the roll")}


class AnimalLevel(Level, frozen=True, kw_only=True):
    animals: int = 6
    goal: int = 4
    posts: int = 0
    ending: str = "rolls"
    rolls: int = 60
    goals: int = 3
    shots: str = "ground"
    distance: str = "exact"
    blue: str = "elephants"
    red: str = "lions"

    always_written: ClassVar = ("goal",)
    team_options: ClassVar = ("blue", "red")
    later_options: ClassVar = {"shots": "ground", "distance": "exact"}

    def options(self) -> tuple[Option, ...]:
        animals, rolls = lazy_n("{count} animal", "{count} animals"), lazy_n("{count} roll", "{count} rolls")
        wide = lazy_n("{count} square wide", "{count} squares wide")
        return (
            Option.choice("blue", lazy("Blue’s animals"), _TEAMS),
            Option.choice("red", lazy("Red’s animals"), _TEAMS),
            Option.choice("shots", lazy("Shots go"), _SHOTS),
            Option.choice("distance", lazy("The ball goes"), _DISTANCES),
            Option.number("animals", lazy("A team is"), range(3, 12), animals),
            Option.number("goal", lazy("Goal"), GOALS, wide),
            Option.number("posts", lazy("Posts stand"), INSETS, lazy_n("{count} row in", "{count} rows in")),
            Option.choice("ending", lazy("Match ends"), _ENDINGS),
            Option.number("rolls", lazy("Rolls"), range(10, 201, 2), rolls, visible=self.ending != "goals"),
            Option.number("goals", lazy("Goals to win"), range(1, 21), visible=self.ending == "goals"),
        )

    def start(self) -> AnimalState:
        off = (OFF,) * self.animals
        length = MatchLength(self.ending, self.rolls, self.goals)
        field = field_of(self.goal, self.posts, self.shots == "lofted", self.distance == "up-to")
        return AnimalState(field=field, length=length, teams=(off, off))

    def with_sides_changed(self) -> Self:
        return replace(self, blue=self.red, red=self.blue)

    def species(self, team: int, number: int) -> str:
        """What kind of animal wears a number. It makes no difference to the play."""
        chosen = (self.blue, self.red)[team]
        return SPECIES[(number + 4 * team) % len(SPECIES)] if chosen == "mixed" else chosen
