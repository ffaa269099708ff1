"""The three-step rules: turns of a fixed length that touch nothing, and penalties for a trap."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from game.core.state import Outcome
from game.paper_soccer.directions import DIRECTIONS_IN, UNTOUCHED
from game.paper_soccer.events import Penalty, PenaltyDue, Step
from game.paper_soccer.pitch import Masks, Pitch
from game.paper_soccer.rules import STEP_NAMES, SoccerState

PENALTY_NAMES = tuple(f"p{name}" for name in STEP_NAMES)
PENALTIES_EACH = 6
PENALTIES_TO_DRAW = 36


def penalty_path(pitch: Pitch, start: int, way: int, length: int) -> tuple[int, ...] | None:
    """The points that a penalty passes, `start` first; None if it does not fit on the pitch."""
    path = [start]
    while len(path) <= length and path[-1] not in pitch.scorer:
        if not pitch.inside[path[-1]] >> way & 1:
            return None
        path.append(path[-1] + pitch.offsets[way])
    return tuple(path)


class ThreeStepState(SoccerState, frozen=True, kw_only=True):
    steps: int
    penalty: int
    steps_left: int
    """Steps still to play in this turn; 0 when a penalty is due."""
    retakes: int = 0
    """Penalties in a row that have not brought the ball back into play."""

    @property
    def penalty_due(self) -> bool:
        return self.steps_left == 0

    def move_names(self) -> tuple[str, ...]:
        return PENALTY_NAMES if self.penalty_due else STEP_NAMES

    def refusal(self, way: int) -> str | None:
        if self.penalty_due:
            fits = penalty_path(self.pitch, self.ball, way, self.penalty)
            return None if fits else "A penalty cannot leave the pitch or run along its outline."
        if refusal := super().refusal(way):
            return refusal
        if way not in self.open_ways(self.free, self.ball):
            if self.pitch.crosses(self.free, self.ball, way):
                return "A step cannot cross a line."
            return "A step cannot touch a line or the outline."
        if not self._leads_on(self.free, self.ball, way, self.steps_left):
            return f"There is no room that way to finish all {self.steps} steps."
        return None

    def open_ways(self, free: Masks, point: int) -> list[int]:
        """The directions of the steps from `point` that touch and cross nothing."""
        pitch = self.pitch
        return [
            way
            for way in DIRECTIONS_IN[free[point]]
            if (free[end := point + pitch.offsets[way]] == UNTOUCHED or end in pitch.scorer)
            and not pitch.crosses(free, point, way)
        ]

    def has_turn(self, free: Masks, point: int) -> bool:
        """Whether a whole turn can be played from `point`."""
        return any(self._leads_on(free, point, way, self.steps) for way in self.open_ways(free, point))

    def follow(self, ways: Sequence[int]) -> Self:
        if self.penalty_due:
            return self._after_penalty(ways[0])
        free, ball = bytearray(self.free), self.ball
        for way in ways:
            start, ball = ball, self.pitch.draw(free, ball, way)
        state = replace(self, free=bytes(free), ball=ball, events=(Step(self.player, start, ball),))
        if ball in self.pitch.scorer:
            return state._won_by_goal()
        if len(ways) < self.steps_left:
            return replace(state, steps_left=self.steps_left - len(ways))
        if state.has_turn(state.free, state.ball):
            return replace(state, player=1 - self.player, steps_left=self.steps)
        return state._awarding(PenaltyDue(self.player, "no turn"))

    def _after_penalty(self, way: int) -> Self:
        path = penalty_path(self.pitch, self.ball, way, self.penalty) or ()
        free = bytearray(self.free)
        for point in path[:-1]:
            self.pitch.draw(free, point, way)
        state = replace(
            self, free=bytes(free), ball=path[-1], events=(Penalty(self.player, path[0], path[-1]),)
        )
        if state.ball in self.pitch.scorer:
            return state._won_by_goal()
        touched = self.free[state.ball] != UNTOUCHED
        if not touched and state.has_turn(state.free, state.ball):
            return replace(state, player=1 - self.player, steps_left=self.steps, retakes=0)
        state = replace(state, retakes=self.retakes + 1)
        if state.retakes == PENALTIES_TO_DRAW:
            reason = f"{PENALTIES_TO_DRAW} penalties in a row did not free the ball."
            return replace(state, outcome=Outcome.from_record(None, reason))
        if state.retakes % PENALTIES_EACH == 0:
            return state._awarding(PenaltyDue(1 - self.player, "six in a row"))
        return state._awarding(PenaltyDue(self.player, "on a line" if touched else "no room"))

    def _awarding(self, due: PenaltyDue) -> Self:
        return replace(self, player=due.player, steps_left=0, events=(*self.events, due))

    def _leads_on(self, free: Masks, point: int, way: int, steps: int) -> bool:
        """Whether an open step can begin a run of `steps`, or a shorter one into a goal."""
        if steps == 1 or point + self.pitch.offsets[way] in self.pitch.scorer:
            return True
        drawn = bytearray(free)
        end = self.pitch.draw(drawn, point, way)
        return any(self._leads_on(drawn, end, onward, steps - 1) for onward in self.open_ways(drawn, end))
