"""Paper Soccer's level files and options. docs/paper-soccer.md describes the format."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from ..core.errors import BadInput, bad_choice
from ..core.i18n import lazy, lazy_n, tr
from ..core.level import Level
from ..core.options import Option
from ..core.parsing import our_keys
from .bounce import BounceState
from .pitch import Pitch, pitch_of
from .rules import SoccerState
from .shape import Polyline, Shape
from .three_step import ThreeStepState, penalty_path
from .xr import XrState, steps_in_play

SIZES = range(2, 61, 2)
_SQUARES = lazy_n("{count} square", "{count} squares")
_BLOCKED = Option.choice(
    "blocked",
    lazy("Dead end"),
    {"loss": lazy("loses the game"), "draw": lazy("is a draw"), "forbidden": lazy("is not allowed")},
)
_DIAGONALS = Option.choice(
    "diagonals",
    lazy("Diagonals"),
    {"cross": lazy("may cross"), "bounce": lazy("cross and bounce"), "texas": lazy("may not cross")},
)
_RESTART = Option.choice(
    "restart", lazy("After a goal"), {False: lazy("the game is over"), True: lazy("play on, count goals")}
)
_FIRST_TO = lazy_n("first to {count} goal", "first to {count} goals")
_FULL_MATCH = lazy("the full match")
_GOALS = Option(
    "goals", lazy("Match"), range(21), lambda goals: _FIRST_TO.fill(count=goals) if goals else _FULL_MATCH
)


class SoccerLevel(Level, frozen=True, kw_only=True):
    """The pitch, which all the rules share."""

    rules: str = "bounce"
    width: int = 8
    height: int = 10
    goal: int = 2
    north_goal: int = 0
    south_goal: int = 0
    corners: int = 0
    halfway: bool = False
    holes: tuple[Polyline, ...] = ()
    lines: tuple[Polyline, ...] = ()

    always_written: ClassVar = ("rules", "width", "height", "goal")
    comments: ClassVar = {
        "lines": "Each is a run of points, as [east, north] of the centre spot.",
        "holes": "Each lists its corners, as [east, north] of the centre spot.",
    }

    def options(self) -> tuple[Option, ...]:
        return (
            Option.number("width", lazy("Width"), SIZES, _SQUARES),
            Option.number("height", lazy("Length"), SIZES, _SQUARES),
            Option.number("goal", lazy("Goal"), SIZES, lazy_n("{count} square wide", "{count} squares wide")),
        )

    def shape(self) -> Shape:
        halfway = (((-self.width // 2, 0), (self.width // 2, 0)),) if self.halfway else ()
        shifts, lines = (self.north_goal, self.south_goal), self.lines + halfway
        return Shape(self.width, self.height, self.goal, shifts, self.corners, self.holes, lines)

    def start(self) -> SoccerState:
        state = self._kick_off(pitch_of(self.shape()))
        if not state.moves():
            raise BadInput(tr("there is no opening move; leave room around the centre spot"))
        return state

    def _kick_off(self, pitch: Pitch) -> SoccerState:
        raise NotImplementedError


class BounceLevel(SoccerLevel, frozen=True, kw_only=True):
    blocked: str = "loss"
    diagonals: str = "cross"
    restart: bool = False

    def options(self) -> tuple[Option, ...]:
        return (_BLOCKED, _DIAGONALS, _RESTART, *super().options())

    def _kick_off(self, pitch: Pitch) -> BounceState:
        start = partial(BounceState, blocked=self.blocked, diagonals=self.diagonals, restart=self.restart)
        return start(pitch=pitch, free=pitch.kick_off, ball=pitch.centre)


class ThreeStepLevel(SoccerLevel, frozen=True, kw_only=True):
    width: int = 20
    height: int = 28
    goal: int = 6
    steps: int = 3
    penalty: int = 6

    def options(self) -> tuple[Option, ...]:
        return (
            Option.number("steps", lazy("A turn is"), range(2, 6), lazy_n("{count} step", "{count} steps")),
            Option.number("penalty", lazy("A penalty is"), range(2, 31), _SQUARES),
            *super().options(),
        )

    def _kick_off(self, pitch: Pitch) -> ThreeStepState:
        if min(self.width, self.height) < (least := 2 * self.penalty):
            raise BadInput(
                tr("width and height must be at least twice the penalty: {least} or more", least=least)
            )
        for point, mask in enumerate(pitch.inside):
            paths = (penalty_path(pitch, point, direction, self.penalty) for direction in range(8))
            if mask and not any(paths):
                spot = list(pitch.spot(point))
                raise BadInput(tr("no penalty fits from {spot}; shorten it or make room there", spot=spot))
        start = partial(ThreeStepState, steps=self.steps, steps_left=self.steps, penalty=self.penalty)
        return start(pitch=pitch, free=pitch.kick_off, ball=pitch.centre)


class XrLevel(SoccerLevel, frozen=True, kw_only=True):
    width: int = 14
    height: int = 20
    goals: int = 0

    later_options: ClassVar = {"goals": 0}

    def options(self) -> tuple[Option, ...]:
        return (_GOALS, *super().options())

    def _kick_off(self, pitch: Pitch) -> XrState:
        free = steps_in_play(pitch)
        pitch.check_goals_in_reach(free)
        return XrState(pitch=pitch, free=free, ball=pitch.centre, goals=self.goals)


CLASSIC = BounceLevel(game="paper-soccer", name="Classic")


def is_classic(level: Level) -> bool:
    """Whether a level is the classic pitch under its default rules, whatever it is called."""
    return replace(level, name=CLASSIC.name, about=CLASSIC.about, order=CLASSIC.order) == CLASSIC


RULES: dict[str, type[SoccerLevel]] = {"bounce": BounceLevel, "three-step": ThreeStepLevel, "xr": XrLevel}


def read_level(table: Mapping[str, object]) -> SoccerLevel:
    table = our_keys(table, ["rules"])
    rules = table.get("rules", "bounce")
    if not isinstance(rules, str) or (key := rules.strip().lower()) not in RULES:
        raise bad_choice(tr("unknown rules"), rules, RULES)
    return RULES[key].from_table({**table, "rules": key})
