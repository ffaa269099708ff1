"""The choices that make a match, as the set-up screen changes them. They are always playable."""

from contextlib import suppress
from random import Random

from game.definition import Game
from game.errors import BadInput
from game.levels import shelf, shipped
from game.match import Match
from game.options import Option, Value
from game.preferences import Setup
from game.seats import HUMAN, NOBODY, kinds_for, seats_for


class Lineup:
    """Starts from as much of `remembered` as still makes sense."""

    def __init__(self, game: Game, remembered: Setup | None) -> None:
        self.levels, self.problems = shelf(game)
        self._shipped = shipped(game)
        self.seats = [HUMAN, "easy", NOBODY, NOBODY][: 2 * game.seats_a_side]
        self.choose(game.default_level)
        if remembered is None:
            return
        known = all(kind in kinds_for(seat) for seat, kind in enumerate(remembered.seats))
        if known and len(remembered.seats) == len(self.seats):
            self.seats = list(remembered.seats)
        if remembered.level in self.levels:
            self.choose(remembered.level)
            with suppress(BadInput):
                self._set(remembered.options)

    def choose(self, name: str) -> None:
        """Take a level as its file has it."""
        self.name = name
        self.level = self.levels[name]
        self._options: dict[str, Value] = {}

    def choose_at_random(self, random: Random) -> None:
        """Take another of the shipped levels."""
        self.choose(random.choice([name for name in self._shipped if name != self.name]))

    @property
    def seeds(self) -> list[Value]:
        """The other seeds that the level can be made from; none unless it is generated."""
        option = next((option for option in self.level.options() if option.name == "seed"), None)
        return [seed for seed in option.words if seed != getattr(self.level, option.name)] if option else []

    def roll_again(self, random: Random) -> None:
        self._set(self._options | {"seed": random.choice(self.seeds)})

    def step_level(self, change: int) -> None:
        names = list(self.levels)
        self.choose(names[(names.index(self.name) + change) % len(names)])

    def step_seat(self, seat: int, change: int) -> None:
        kinds = kinds_for(seat)
        self.seats[seat] = kinds[(kinds.index(self.seats[seat]) + change) % len(kinds)]

    def step_option(self, option: Option, change: int) -> None:
        """Take the option's next value; words go round and numbers stop. Raises BadInput."""
        values = list(option.words)
        index = values.index(getattr(self.level, option.name)) + change
        if type(values[0]) is int and not 0 <= index < len(values):
            raise BadInput(f"{option.name} must be {option.allowed}")
        self._set(self._options | {option.name: values[index % len(values)]})

    def setup(self) -> Setup:
        return Setup(self.name, list(self.seats), dict(self._options))

    def match(self, seed: int) -> Match:
        return Match(self.level, seats_for(self.seats), seed)

    def _set(self, options: dict[str, Value]) -> None:
        self.level = self.levels[self.name].with_options(options)
        self._options = dict(options)
