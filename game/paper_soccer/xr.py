"""The xrSoccer rules: three steps over any lines, a lift when stuck, and play until a goal is used up."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from game.core.state import SIDES
from game.paper_soccer.directions import DIRECTIONS_IN, VECTORS
from game.paper_soccer.events import Lift, Restart, Step
from game.paper_soccer.pitch import Masks, Pitch
from game.paper_soccer.rules import SoccerState


def steps_in_play(pitch: Pitch) -> bytes:
    """The masks at kick-off, without the steps to and from the outline."""
    free = bytearray(pitch.kick_off)
    for point in range(pitch.size):
        if pitch.on_outline(point) and point not in pitch.scorer:
            for way in DIRECTIONS_IN[free[point]]:
                pitch.draw(free, point, way)
    return bytes(free)


class XrState(SoccerState, frozen=True, kw_only=True):
    steps: ClassVar[int] = 3
    steps_left: int = 3

    def refusal(self, way: int) -> str | None:
        end = self.ball + self.pitch.offsets[way]
        if self.pitch.on_outline(end) and end not in self.pitch.scorer:
            return "Points on the outline are out of play."
        return super().refusal(way)

    def open_ways(self, free: Masks, point: int) -> Sequence[int]:
        """The directions of the steps from `point`."""
        return DIRECTIONS_IN[free[point]]

    def lines_left(self, attacker: int) -> int:
        """The unused lines into the goal that `attacker` attacks."""
        return sum(self.free[point].bit_count() for point in self.pitch.goals[attacker])

    def follow(self, ways: Sequence[int]) -> Self:
        free, ball = bytearray(self.free), self.ball
        for way in ways:
            start, ball = ball, self.pitch.draw(free, ball, way)
        left = self.steps_left - len(ways)
        state = replace(self, free=bytes(free), ball=ball, events=(Step(self.player, start, ball),))
        if ball in self.pitch.scorer:
            state = state._with_goal()
            if not state.lines_left(self.pitch.scorer[ball]):
                return state._decided_on_goals(f"Every line into {SIDES[state.player]}’s goal is used.")
            events = (*state.events, Restart(state.player))
            state = replace(state, ball=self.pitch.centre, steps_left=self.steps, events=events)
        else:
            player = self.player if left else 1 - self.player
            state = replace(state, player=player, steps_left=left or self.steps)
        return state if state.free[state.ball] else state._lifted(ways[-1])

    def _lifted(self, last_way: int) -> Self:
        pitch, (ball_x, ball_y), (east, north) = self.pitch, self.pitch.spot(self.ball), VECTORS[last_way]

        def preference(point: int) -> tuple[int, int, int]:
            x, y = pitch.spot(point)
            # Points are numbered from the north-west, so the number itself breaks the last two ties.
            return (x - ball_x) ** 2 + (y - ball_y) ** 2, -(x * east + y * north), point

        playable = (point for point, mask in enumerate(self.free) if mask and point not in pitch.scorer)
        end = min(playable, key=preference)
        return replace(self, ball=end, events=(*self.events, Lift(self.ball, end)))
