"""What the three families of rules share: a ball, the steps still free, and goals."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import quoted
from game.core.state import SIDES, CommonEnding, IllegalMove, Outcome
from game.paper_soccer.events import Event, Goal
from game.paper_soccer.pitch import Pitch

STEP_NAMES = tuple("01234567")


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

    def moves(self) -> list[str]:
        if self.outcome:
            return []
        return [name for way, name in enumerate(self.move_names()) if self.refusal(way) is None]

    def play(self, move: str) -> Self:
        if self.outcome:
            raise IllegalMove("The game is over.")
        names = self.move_names()
        if move not in names:
            raise IllegalMove(f"{quoted(move)} is not a move here: choose from {names[0]} to {names[-1]}.")
        way = names.index(move)
        if refusal := self.refusal(way):
            raise IllegalMove(refusal)
        return self.follow((way,))

    def move_names(self) -> tuple[str, ...]:
        """How a move in each of the eight directions is written now, legal or not."""
        return STEP_NAMES

    def refusal(self, way: int) -> str | None:
        """Why the ball cannot go in direction `way`; None if it can."""
        if not self.pitch.inside[self.ball] >> way & 1:
            return "The ball cannot leave the pitch or run along its outline."
        if not self.free[self.ball] >> way & 1:
            return "A line is already drawn there."
        return None

    def follow(self, ways: Sequence[int]) -> Self:
        """The position after legal moves, of which only the last may end the turn. Checks nothing."""
        raise NotImplementedError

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
        reason = f"{SIDES[self.player]} scored{'' if scorer == self.player else ' an own goal'}."
        return replace(self._with_goal(), outcome=Outcome.from_record(scorer, reason))

    def _decided_on_goals(self, cause: str) -> Self:
        return replace(
            self,
            outcome=Outcome.on_goals(
                self.score, CommonEnding.RECORDED, reason=f"{cause} It ends {self.score[0]}–{self.score[1]}."
            ),
        )
