"""The xrSoccer rules: three steps over any lines, a lift when stuck, and play on after a goal."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from ..core.state import SIDES, Outcome
from .directions import DIRECTIONS_IN, VECTORS
from .events import Lift, Restart
from .messages import Ending, Refusal
from .pitch import Masks, Pitch
from .rules import FixedTurnState


def steps_in_play(pitch: Pitch) -> bytes:
    """The masks at kick-off, without the steps to and from the outline."""
    free = bytearray(pitch.kick_off)
    for point in range(pitch.size):
        if pitch.on_outline(point) and point not in pitch.scorer:
            for direction in DIRECTIONS_IN[free[point]]:
                pitch.draw(free, point, direction)
    return bytes(free)


class XrState(FixedTurnState, frozen=True, kw_only=True):
    goals: int = 0
    """How many goals win the match; 0 if it goes on until a goal is used up."""

    def refusal(self, direction: int) -> Refusal | None:
        end = self.ball + self.pitch.offsets[direction]
        if self.pitch.on_outline(end) and end not in self.pitch.scorer:
            return Refusal.OUT_OF_PLAY
        return super().refusal(direction)

    def open_directions(self, free: Masks, point: int) -> Sequence[int]:
        """The directions of the steps from `point`."""
        return DIRECTIONS_IN[free[point]]

    def lines_left(self, attacker: int) -> int:
        """The unused lines into the goal that `attacker` attacks."""
        return sum(self.free[point].bit_count() for point in self.pitch.goals[attacker])

    def next_goal_wins(self, attacker: int) -> bool:
        """Whether one more goal would be as many as the option `goals` asks for."""
        return self.score[attacker] + 1 == self.goals

    def follow(self, directions: Sequence[int]) -> Self:
        state, left = self._with_steps(directions), self.steps_left - len(directions)
        if state.ball in self.pitch.scorer:
            state, scorer = state._with_goal(), self.pitch.scorer[state.ball]
            if self.next_goal_wins(scorer):
                outcome = Outcome.on_goals(state.score, Ending.FIRST_TO, side=SIDES[scorer], count=self.goals)
                return replace(state, outcome=outcome)
            if not state.lines_left(scorer):
                return state._decided_on_goals(Ending.GOAL_USED_UP)
            events = (*state.events, Restart(state.player))
            state = replace(state, ball=self.pitch.centre, steps_left=self.steps, events=events)
        else:
            player = self.player if left else 1 - self.player
            state = replace(state, player=player, steps_left=left or self.steps)
        return state if state.free[state.ball] else state._lifted(directions[-1])

    def _lifted(self, last_step: int) -> Self:
        pitch, (ball_x, ball_y), (east, north) = self.pitch, self.pitch.spot(self.ball), VECTORS[last_step]

        def preference(point: int) -> tuple[int, int, int]:
            x, y = pitch.spot(point)
            # Points are numbered from the north-west, so the number itself breaks the last two ties.
            return (x - ball_x) ** 2 + (y - ball_y) ** 2, -(x * east + y * north), point

        playable = (point for point, mask in enumerate(self.free) if mask and point not in pitch.scorer)
        end = min(playable, key=preference)
        return replace(self, ball=end, events=(*self.events, Lift(self.ball, end)))
