"""The three-step rules: turns of a fixed length that touch nothing, and penalties for a trap."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from ..core.state import IllegalMove, Outcome
from .directions import DIRECTIONS_IN, UNTOUCHED
from .events import Penalty, PenaltyCause, PenaltyDue
from .messages import Ending, Refusal
from .pitch import Masks, Pitch
from .rules import STEP_NAMES, FixedTurnState

PENALTY_NAMES = tuple(f"p{name}" for name in STEP_NAMES)
PENALTIES_EACH = 6
PENALTIES_TO_DRAW = 36


def penalty_path(pitch: Pitch, start: int, direction: int, length: int) -> tuple[int, ...] | None:
    """The points that a penalty passes, `start` first; None if it does not fit on the pitch."""
    path = [start]
    while len(path) <= length and path[-1] not in pitch.scorer:
        if not pitch.inside[path[-1]] >> direction & 1:
            return None
        path.append(path[-1] + pitch.offsets[direction])
    return tuple(path)


class ThreeStepState(FixedTurnState, frozen=True, kw_only=True):
    penalty: int
    retakes: int = 0
    """Penalties in a row that have not brought the ball back into play."""

    @property
    def penalty_due(self) -> bool:
        return self.steps_left == 0

    def move_names(self) -> tuple[str, ...]:
        return PENALTY_NAMES if self.penalty_due else STEP_NAMES

    def refusal(self, direction: int) -> Refusal | None:
        if self.penalty_due:
            fits = penalty_path(self.pitch, self.ball, direction, self.penalty)
            return None if fits else Refusal.PENALTY_OFF_PITCH
        if refusal := super().refusal(direction):
            return refusal
        if direction not in self.open_directions(self.free, self.ball):
            crosses = self.pitch.crosses(self.free, self.ball, direction)
            return Refusal.CROSSES_LINE if crosses else Refusal.TOUCHES_LINE
        has_room = self._can_continue(self.free, self.ball, direction, self.steps_left)
        return None if has_room else Refusal.NO_ROOM

    def _illegal_move(self, refusal: Refusal) -> IllegalMove:
        return IllegalMove(refusal, count=self.steps) if refusal is Refusal.NO_ROOM else IllegalMove(refusal)

    def open_directions(self, free: Masks, point: int) -> list[int]:
        """The directions of the steps from `point` that touch and cross nothing."""
        pitch = self.pitch
        return [
            direction
            for direction in DIRECTIONS_IN[free[point]]
            if (free[end := point + pitch.offsets[direction]] == UNTOUCHED or end in pitch.scorer)
            and not pitch.crosses(free, point, direction)
        ]

    def has_turn(self, free: Masks, point: int) -> bool:
        """Whether a whole turn can be played from `point`."""
        directions = self.open_directions(free, point)
        return any(self._can_continue(free, point, direction, self.steps) for direction in directions)

    def follow(self, directions: Sequence[int]) -> Self:
        if self.penalty_due:
            return self._after_penalty(directions[0])
        state = self._with_steps(directions)
        if state.ball in self.pitch.scorer:
            return state._won_by_goal()
        if len(directions) < self.steps_left:
            return replace(state, steps_left=self.steps_left - len(directions))
        if state.has_turn(state.free, state.ball):
            return replace(state, player=1 - self.player, steps_left=self.steps)
        return state._with_penalty(self.player, PenaltyCause.NO_TURN)

    def _after_penalty(self, direction: int) -> Self:
        path = penalty_path(self.pitch, self.ball, direction, self.penalty) or ()
        free = bytearray(self.free)
        for point in path[:-1]:
            self.pitch.draw(free, point, direction)
        line = Penalty(self.player, path[0], path[-1])
        state = replace(self, free=bytes(free), ball=line.end, events=(line,))
        if state.ball in self.pitch.scorer:
            return state._won_by_goal()
        touched = self.free[state.ball] != UNTOUCHED
        if not touched and state.has_turn(state.free, state.ball):
            return replace(state, player=1 - self.player, steps_left=self.steps, retakes=0)
        state = replace(state, retakes=self.retakes + 1)
        if state.retakes == PENALTIES_TO_DRAW:
            return replace(state, outcome=Outcome(None, Ending.TOO_MANY_PENALTIES, {"count": state.retakes}))
        if state.retakes % PENALTIES_EACH == 0:
            return state._with_penalty(1 - self.player, PenaltyCause.TOO_MANY_RETAKES)
        return state._with_penalty(self.player, PenaltyCause.ON_A_LINE if touched else PenaltyCause.NO_ROOM)

    def _with_penalty(self, player: int, cause: PenaltyCause) -> Self:
        return replace(self, player=player, steps_left=0, events=(*self.events, PenaltyDue(player, cause)))

    def _can_continue(self, free: Masks, point: int, direction: int, steps: int) -> bool:
        """Whether an open step can begin a run of `steps`, or a shorter one into a goal."""
        if steps == 1 or point + self.pitch.offsets[direction] in self.pitch.scorer:
            return True
        drawn = bytearray(free)
        end = self.pitch.draw(drawn, point, direction)
        onwards = self.open_directions(drawn, end)
        return any(self._can_continue(drawn, end, onward, steps - 1) for onward in onwards)
