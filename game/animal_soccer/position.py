"""A moment of a match, and what can be read from it. transitions.py says what comes next."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from msgspec import Struct

from ..core.state import CHANCE, Outcome
from .events import Event
from .field import OFF, Field, around, mask_of, steps_between
from .flights import Flight, Situation

MAX_ROLLS = 300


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

_BETWEEN_ROLLS = (Phase.KICK_OFF, Phase.LINE_UP, Phase.ROLL, Phase.THROWER)

Period = Literal["first-half", "second-half", "extra-time", "to-goals"]


class MatchLength(NamedTuple):
    """When the match ends: after `rolls`, at `goals`, or after `rolls` with a golden goal for a draw."""

    ending: str
    rolls: int
    goals: int


class Position(Struct, frozen=True, kw_only=True):
    field: Field
    length: MatchLength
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
    possessions: tuple[int, int] = (0, 0)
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
    def on_field(self) -> list[int]:
        """The squares of that team's animals, from the south-west."""
        return sorted([square for square in self.teams[self.team] if square])

    @property
    def to_place(self) -> int:
        """How many of that team's animals are off the field."""
        return self.teams[self.team].count(OFF)

    @property
    def situation(self) -> Situation:
        team = self.attacker
        return Situation(self.field, team, self.teams[team], self.teams[1 - team], self.ball)

    @property
    def last_roll(self) -> int:
        """The roll with which this half, or else the match, ends at the latest."""
        ending, rolls, _ = self.length
        in_play = self.phase not in _BETWEEN_ROLLS or bool(self.outcome)
        ends = () if ending == "goals" else (rolls // 2, rolls)
        return next((end for end in ends if self.rolls - in_play < end), MAX_ROLLS)

    @property
    def period(self) -> Period:
        ending, rolls, _ = self.length
        halves: dict[int, Period] = {rolls // 2: "first-half", rolls: "second-half"}
        return "to-goals" if ending == "goals" else halves.get(self.last_roll, "extra-time")

    @property
    def rolls_left(self) -> int:
        return self.last_roll - self.rolls

    @property
    def steps_left(self) -> int:
        return self.steps if self.phase in RUNNING and not self.outcome else 0

    def flights(self) -> list[Flight]:
        """The ways in which the ball may be played now."""
        if self.outcome or self.phase not in (Phase.PLAY, Phase.THROW):
            return []
        situation = self.situation
        return situation.flights(self.roll) if self.phase is Phase.PLAY else situation.throws(self.roll)

    def places(self) -> int:
        """A mask of where the ball may go at a kick-off, or the next animal in lining up or fetching."""
        situation, kick_off = self.situation, mask_of(self.field.kick_off(self.attacker))
        if self.phase is Phase.KICK_OFF:
            return kick_off
        if self.phase is Phase.FETCH:
            beside = around(1 << self.ball)
            return beside & situation.free or beside & situation.animals
        return situation.free if self.team == self.attacker else situation.free & ~around(kick_off)

    def beside_ball(self, team: int) -> bool:
        return bool(mask_of(self.teams[team]) & around(1 << self.ball))

    def may_stop(self) -> bool:
        """Whether the repositioning may end here."""
        return self.phase is not Phase.ATTACK or self.beside_ball(self.attacker)

    def keeps_the_ball(self, start: int, end: int, steps: int) -> bool:
        """Whether an attacker can still end beside the ball, after one has used `steps` to go to `end`."""
        if self.phase is not Phase.ATTACK:
            return True
        change = 1 << start | 1 << end
        attackers, beside = mask_of(self.teams[self.attacker]) ^ change, around(1 << self.ball)
        if attackers & beside:
            return True
        return steps_between(attackers, beside, self.situation.free ^ change, self.steps - steps) is not None
