"""What the three families of rules share: a ball, the steps still free, and goals."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ..core.errors import quoted
from ..core.state import SIDES, CommonRefusal, IllegalMove, Outcome
from .directions import DIRECTIONS_IN
from .events import Event, Goal, Penalty, Step
from .messages import Ending, Refusal
from .pitch import Pitch

STEP_NAMES = tuple("01234567")
DIRECTION_OF_DIGIT = {name: direction for direction, name in enumerate(STEP_NAMES)}


class SoccerState(Struct, frozen=True, kw_only=True):
    """A position. `free[point]` is the mask of the directions in which no line leaves it yet."""

    pitch: Pitch
    free: bytes
    ball: int
    player: int = 0
    score: tuple[int, int] = (0, 0)
    outcome: Outcome | None = None
    events: tuple[Event, ...] = ()
    """What the move that led here did."""

    @property
    def last_line(self) -> Step | Penalty:
        """What the move that led here drew. The opening position has none."""
        line = self.events[0]
        assert isinstance(line, Step | Penalty)
        return line

    @property
    def bounced(self) -> bool:
        return any(isinstance(event, Step) and event.bounced for event in self.events)

    def moves(self) -> list[str]:
        if self.outcome:
            return []
        names = self.move_names()
        directions = DIRECTIONS_IN[self.free[self.ball]] if names is STEP_NAMES else range(8)
        return [names[direction] for direction in directions if self.refusal(direction) is None]

    def play(self, move: str) -> Self:
        if self.outcome:
            raise IllegalMove(CommonRefusal.GAME_OVER)
        names = self.move_names()
        if move not in names:
            raise IllegalMove(Refusal.NOT_A_MOVE, move=quoted(move), first=names[0], last=names[-1])
        direction = names.index(move)
        if refusal := self.refusal(direction):
            raise self._illegal_move(refusal)
        return self.follow((direction,))

    def move_names(self) -> tuple[str, ...]:
        """How a move in each of the eight directions is written now, legal or not."""
        return STEP_NAMES

    def move_towards(self, direction: int) -> str:
        return self.move_names()[direction]

    def direction_of(self, move: str) -> int:
        return self.move_names().index(move)

    def refusal(self, direction: int) -> Refusal | None:
        """Why the ball cannot go in `direction`; None if it can."""
        if not self.pitch.inside[self.ball] >> direction & 1:
            return Refusal.OFF_PITCH
        if not self.free[self.ball] >> direction & 1:
            return Refusal.ALREADY_DRAWN
        return None

    def follow(self, directions: Sequence[int]) -> Self:
        """The position after legal moves, of which only the last may end the turn. Checks nothing."""
        raise NotImplementedError

    def _illegal_move(self, refusal: Refusal) -> IllegalMove:
        return IllegalMove(refusal)

    def _with_goal(self) -> Self:
        """Count the goal that the ball is in, and hand the ball to the side that conceded."""
        scorer = self.pitch.scorer[self.ball]
        return replace(
            self,
            player=1 - scorer,
            score=(self.score[0] + 1 - scorer, self.score[1] + scorer),
            events=(*self.events, Goal(scorer, own=scorer != self.player)),
        )

    def _won_by_goal(self) -> Self:
        scorer = self.pitch.scorer[self.ball]
        ending = Ending.GOAL if scorer == self.player else Ending.OWN_GOAL
        return replace(self._with_goal(), outcome=Outcome(scorer, ending, {"side": SIDES[self.player]}))

    def _decided_on_goals(self, ending: Ending) -> Self:
        return replace(self, outcome=Outcome.on_goals(self.score, ending, side=SIDES[self.player]))


class FixedTurnState(SoccerState, frozen=True, kw_only=True):
    """Under rules whose turns are a fixed number of `steps`."""

    steps: int = 3
    steps_left: int = 3
    """Steps still to play in this turn; 0 when a penalty is due."""

    @property
    def step_number(self) -> int:
        return self.steps - self.steps_left + 1

    def _with_steps(self, directions: Sequence[int]) -> Self:
        free, ball = bytearray(self.free), self.ball
        for direction in directions:
            start, ball = ball, self.pitch.draw(free, ball, direction)
        return replace(self, free=bytes(free), ball=ball, events=(Step(self.player, start, ball),))
