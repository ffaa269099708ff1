"""A moment of a match, and what can be read from it. transitions.py says what comes next."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.animal_soccer.events import Event
from game.animal_soccer.field import OFF, Field, around, crowd, routes, steps_between
from game.animal_soccer.flights import Flight, Situation
from game.core.state import CHANCE, Outcome

MOST_ROLLS = 300


class Phase(Enum):
    KICK_OFF = auto()
    LINE_UP = auto()
    ROLL = auto()
    PLAY = auto()
    ATTACK = auto()
    DEFEND = auto()
    FETCH = auto()
    THROWER = auto()
    MAKE_ROOM = auto()
    THROW = auto()


RUNNING = (Phase.ATTACK, Phase.DEFEND, Phase.MAKE_ROOM)
"""The phases in which a team shares out steps."""


class Length(NamedTuple):
    """When the match ends: after `rolls`, at `goals`, or after `rolls` with a golden goal for a draw."""

    ending: str
    rolls: int
    goals: int


class Position(Struct, frozen=True, kw_only=True):
    field: Field
    length: Length
    teams: tuple[tuple[int, ...], tuple[int, ...]]
    """The square of each animal, by its number."""
    ball: int = OFF
    attacker: int = 0
    phase: Phase = Phase.KICK_OFF
    roll: int = 0
    steps: int = 0
    """The steps still to share out."""
    rolls: int = 0
    thrower_from: int = OFF
    """During a throw-in, where the thrower stood."""
    gains: tuple[int, int] = (0, 0)
    """How often each team has gained the ball, which is how often its seat has changed."""
    score: tuple[int, int] = (0, 0)
    outcome: Outcome | None = None
    events: tuple[Event, ...] = ()
    """What the move that led here did."""

    @property
    def team(self) -> int:
        """The team that moves next, or throws the die."""
        lined_up = self.phase is Phase.LINE_UP and OFF not in self.teams[self.attacker]
        return 1 - self.attacker if lined_up or self.phase is Phase.DEFEND else self.attacker

    @property
    def player(self) -> int:
        return CHANCE if self.phase is Phase.ROLL and not self.outcome else self.team

    @property
    def situation(self) -> Situation:
        return Situation(
            self.field, self.attacker, self.teams[self.attacker], self.teams[1 - self.attacker], self.ball
        )

    @property
    def last_roll(self) -> int:
        """The roll with which this half, or else the match, ends at the latest."""
        ending, rolls, _ = self.length
        in_play = self.phase not in (Phase.KICK_OFF, Phase.LINE_UP, Phase.ROLL, Phase.THROWER) or bool(
            self.outcome
        )
        ends = () if ending == "goals" else (rolls // 2, rolls)
        return next((end for end in ends if self.rolls - in_play < end), MOST_ROLLS)

    def flights(self) -> list[Flight]:
        """The ways in which the ball may be played now."""
        if self.outcome or self.phase not in (Phase.PLAY, Phase.THROW):
            return []
        return (
            self.situation.flights(self.roll)
            if self.phase is Phase.PLAY
            else self.situation.throws(self.roll)
        )

    def places(self) -> int:
        """Where the next animal may be put: in lining up, or to fetch the ball."""
        situation = self.situation
        if self.phase is Phase.FETCH:
            beside = around(1 << self.ball)
            return beside & situation.free or beside & situation.animals
        kept_clear = 0 if self.team == self.attacker else around(crowd(self.field.kick_off(self.attacker)))
        return situation.free & ~kept_clear

    def may_stop(self) -> bool:
        """Whether the repositioning may end here."""
        return self.phase is not Phase.ATTACK or bool(crowd(self.teams[self.team]) & around(1 << self.ball))

    def keeps_the_ball(self, start: int, end: int, steps: int) -> bool:
        """Whether an attacker can still end beside the ball, after one has used `steps` to go to `end`."""
        if self.phase is not Phase.ATTACK:
            return True
        change = 1 << start | 1 << end
        attackers, free = crowd(self.teams[self.team]) ^ change, self.situation.free ^ change
        return steps_between(attackers, around(1 << self.ball), free, self.steps - steps) is not None

    def runs(self, start: int) -> dict[int, tuple[int, ...]]:
        """The squares that an animal can run to with the steps left, each with the squares on its way."""
        ways = routes(start, self.situation.free, self.steps)
        return {end: way for end, way in ways.items() if self.keeps_the_ball(start, end, len(way))}
