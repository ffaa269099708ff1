"""The choices that make a match, as the set-up screen changes them. They are always playable."""

from collections.abc import Container
from contextlib import suppress
from random import Random

from ..core.cpu_levels import MASTER, RANKS
from ..core.errors import BadInput
from ..core.game import Finding, Game
from ..core.i18n import Text, lazy
from ..core.level import SEED, Level
from ..core.options import Option, Value
from ..cpu.jobs import TrialJob
from ..cpu.players import refusal
from ..cpu.worker import Worker
from ..match.clock import Clock
from ..match.match import Match
from ..match.seats import (
    HUMAN,
    NOBODY,
    Seat,
    kinds_for,
    rank_teams,
    seats_for,
    with_rank_teams,
    without_master,
)
from ..storage.levels import list_levels, shipped
from .preferences import Choices, Setup
from .profiles import recalled

TRIAL_SECONDS = 1.8
_PROVEN = lazy("It passed a long trial: either side can win, and most games end at the flag.")
_REMEMBERED = lazy("This is the one that you played last. Roll again for a new one.")


class MatchSetup:
    """Starts from as much of `remembered` as still makes sense, or else against `opponent`.

    A change to a generated level begins a search for a fair seed, which `update` sees through.
    """

    def __init__(self, game: Game, remembered: Setup | None, opponent: str = RANKS[0]) -> None:
        self._game = game
        self.levels, self.problems = list_levels(game)
        self._unseen_seeds = list(game.trial.proven_seeds[1:] if game.trial else ())
        self._search: TrialJob | None = None
        self._submitted: TrialJob | None = None
        self._shipped = shipped(game)
        self.seats = [HUMAN, opponent, NOBODY, NOBODY][: 2 * game.seats_a_side]
        self._featured = dict(game.featured_options)
        """The game's featured options as the player has them. They stay when the level changes."""
        self.choose(game.featured_level or game.default_level)
        if remembered is None:
            return
        known = all(kind in kinds_for(seat) for seat, kind in enumerate(remembered.seats))
        if known and len(remembered.seats) == len(self.seats):
            self.seats = list(remembered.seats)
        with suppress(BadInput):
            self._set({name: value for name, value in remembered.options.items() if name in self._featured})
        if remembered.level in self.levels:
            self.choose(remembered.level)
            with suppress(BadInput):
                self._set(remembered.options)
                self.finding = Finding(0, _REMEMBERED, fair=False)
        self._drop_refused_master()

    @property
    def groups(self) -> dict[Text, list[str]]:
        """The levels' names, under the title of their group."""
        groups: dict[Text, list[str]] = {}
        for name, level in self.levels.items():
            groups.setdefault(level.group, []).append(name)
        return groups

    def choose(self, name: str) -> None:
        """Take a level with the featured options, and those of its short match or its trial."""
        self.name, self._search = name, None
        self._set({})
        with suppress(BadInput):  # the player's own level may have that name
            self._set(dict(self._game.short_matches.get(name, {})))
        self.trial = self._game.trial if name in self._game.generated_levels else None
        if self.trial:
            self._set(dict(self.trial.options))
            self._take(Finding(self.trial.proven_seeds[0], _PROVEN, fair=True))
        self._drop_refused_master()

    def offer(self, level: Level) -> None:
        """Choose a level that may not be listed, and list it if it is not."""
        name = next((name for name, known in self.levels.items() if known == level), "")
        self.levels = self.levels if name else {name: level} | self.levels
        self.choose(name)
        if name in self._game.short_matches:
            self._set({})

    def choose_at_random(self, random: Random) -> None:
        """Take another of the shipped levels."""
        self.choose(random.choice([name for name in self._shipped if name != self.name]))

    def roll_again(self, random: Random) -> None:
        if self.trial and self._unseen_seeds and self._has_proven_options():
            random.shuffle(self._unseen_seeds)
            self._take(Finding(self._unseen_seeds.pop(), _PROVEN, fair=True))
        else:
            others = [seed for seed in self.level.seeds if seed != getattr(self.level, SEED)]
            self._set(self._options | {SEED: random.choice(others)})
            self._seek(1)

    def step_level(self, change: int) -> None:
        names = [name for group in self.groups.values() for name in group]
        self.choose(names[(names.index(self.name) + change) % len(names)])

    def step_option(self, option: Option, change: int) -> None:
        """Raises BadInput."""
        self._set(self._options | {option.name: option.step(getattr(self.level, option.name), change)})
        self._seek(change if option.name == SEED else 1)

    @property
    def searching(self) -> bool:
        return self._search is not None

    def update(self, worker: Worker) -> bool:
        """Keep the worker on the search that is wanted, if any. True when that has just ended."""
        if self._submitted is not self._search:
            self._submitted = self._search
            worker.cancel()
        if not self._search:
            return False
        if not worker.thinking:
            worker.submit(self._search)
        if finding := worker.poll_for(TrialJob):
            self._take(finding)
        return not self._search

    def setup(self) -> Setup:
        return Setup(self.name, list(self.seats), dict(self._options))

    def named_seats(self, choices: Choices) -> list[Seat]:
        return [recalled(choices, seat) for seat in seats_for(self.seats, choices.settings.names)]

    def match(self, seed: int, choices: Choices) -> Match:
        seats = self.named_seats(choices)
        match = Match(with_rank_teams(self.level, seats), seats, seed, choices.partners)
        match.clock = Clock.of(choices.clocks.get(self._game.key, 0))
        return match

    @property
    def rank_teams(self) -> Container[str]:
        """The options that are not the player's to set, since a rank brings its own team."""
        return rank_teams(self.level, seats_for(self.seats))

    @property
    def opponent(self) -> int:
        """The seat of a person's opponent: Red's, unless that is the only person's side."""
        return 0 if HUMAN in self.seats[1::2] and HUMAN not in self.seats[::2] else 1

    def follow(self, match: Match) -> None:
        """Take over the seats and the animals, which the join page may have changed."""
        self.seats[:] = [seat.kind for seat in match.seats]
        animals = {
            name: getattr(match.level, name)
            for name in self._game.team_animals
            if name not in self.rank_teams
        }
        self._set(
            self._options
            | {name: kind for name, kind in animals.items() if kind != getattr(self.level, name)}
        )

    def _set(self, options: dict[str, Value]) -> None:
        options = self._featured | options
        self.level = self.levels[self.name].with_options(options) if options else self.levels[self.name]
        self._options: dict[str, Value] = options
        self._featured = {name: options[name] for name in self._featured}
        self._drop_refused_master()

    def _seek(self, way: int) -> None:
        if self.trial:
            self._search = TrialJob(self.level, (), "normal", TRIAL_SECONDS, way)

    def _take(self, finding: Finding) -> None:
        self._set(self._options | {SEED: finding.seed})
        self.finding, self._search = finding, None

    def _has_proven_options(self) -> bool:
        options = dict(self.trial.options if self.trial else {}) | {SEED: self._options.get(SEED, 0)}
        return self.level == self.levels[self.name].with_options(options)

    def _drop_refused_master(self) -> None:
        if refusal(MASTER, self.level):
            self.seats[:] = without_master(self.seats)

    @property
    def about_master(self) -> str:
        """Why Master is not offered, if the game has one and a seat is set to Hard."""
        return refusal(MASTER, self.level) if self._game.master and "hard" in self.seats else ""
