"""The choices that make a match, as the set-up screen changes them. They are always playable."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from ..core.cpu_levels import MASTER
from ..core.errors import BadInput
from ..core.game import Game
from ..core.level import Level
from ..core.options import Option, Value
from ..cpu.players import refusal
from ..match.match import Match
from ..match.seats import HUMAN, NOBODY, kinds_for, seats_for, without_master
from ..storage.levels import list_levels, shipped
from .preferences import Setup


class MatchSetup:
    """Starts from as much of `remembered` as still makes sense."""

    def __init__(self, game: Game, remembered: Setup | None) -> None:
        self._game = game
        self.levels, self.problems = list_levels(game)
        self._shipped = shipped(game)
        self.seats = [HUMAN, "easy", NOBODY, NOBODY][: 2 * game.seats_a_side]
        self.choose(game.featured_level or game.default_level)
        if remembered is None:
            return
        known = all(kind in kinds_for(seat) for seat, kind in enumerate(remembered.seats))
        if known and len(remembered.seats) == len(self.seats):
            self.seats = list(remembered.seats)
        if remembered.level in self.levels:
            self.choose(remembered.level)
            with suppress(BadInput):
                self._set(remembered.options)
        self._drop_refused_master()

    def choose(self, name: str) -> None:
        """Take a level as its file has it."""
        self.name = name
        self.level = self.levels[name]
        self._options: dict[str, Value] = {}
        self._drop_refused_master()

    def offer(self, level: Level) -> None:
        """Choose a level that may not be listed, and list it if it is not."""
        name = next((name for name, known in self.levels.items() if known == level), "")
        self.levels = self.levels if name else {name: level} | self.levels
        self.choose(name)

    def choose_at_random(self, random: Random) -> None:
        """Take another of the shipped levels."""
        self.choose(random.choice([name for name in self._shipped if name != self.name]))

    @property
    def seeds(self) -> list[Value]:
        """The other seeds that the level can be made from; none unless it is generated."""
        option = next((option for option in self.level.options() if option.name == "seed"), None)
        return [seed for seed in option.values if seed != getattr(self.level, option.name)] if option else []

    def roll_again(self, random: Random) -> None:
        self._set(self._options | {"seed": random.choice(self.seeds)})

    def step_level(self, change: int) -> None:
        names = list(self.levels)
        self.choose(names[(names.index(self.name) + change) % len(names)])

    def step_option(self, option: Option, change: int) -> None:
        """Raises BadInput."""
        self._set(self._options | {option.name: option.step(getattr(self.level, option.name), change)})

    def setup(self) -> Setup:
        return Setup(self.name, list(self.seats), dict(self._options))

    def match(self, seed: int, names: Sequence[str] = ()) -> Match:
        return Match(self.level, seats_for(self.seats, names), seed)

    def _set(self, options: dict[str, Value]) -> None:
        self.level = self.levels[self.name].with_options(options)
        self._options = dict(options)
        self._drop_refused_master()

    def _drop_refused_master(self) -> None:
        if refusal(MASTER, self.level):
            self.seats[:] = without_master(self.seats)

    @property
    def about_master(self) -> str:
        """Why Master is not offered, if the game has one and a seat is set to Hard."""
        return refusal(MASTER, self.level) if self._game.master and "hard" in self.seats else ""
