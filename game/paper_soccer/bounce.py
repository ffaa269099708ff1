"""The bounce rules: a step to a line or the outline earns another."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from game.paper_soccer.events import Blocked, Restart, Step
from game.paper_soccer.grid import UNTOUCHED
from game.paper_soccer.routes import Routes
from game.paper_soccer.state import SoccerState
from game.state import SIDES, Outcome


class BounceState(SoccerState, frozen=True, kw_only=True):
    blocked: str
    diagonals: str
    restart: bool

    def refusal(self, way: int) -> str | None:
        if refusal := super().refusal(way):
            return refusal
        if self.diagonals == "texas" and self.pitch.crosses(self.free, self.ball, way):
            return "Diagonals may not cross under Texas rules."
        if self.blocked == "forbidden" and self.dooms(way):
            if self.ball + self.pitch.offsets[way] in self.pitch.scorer:
                return "Own goals are not allowed in this match."
            return "That way leads only to a dead end or an own goal, which this match does not allow."
        return None

    def dooms(self, way: int) -> bool:
        """Whether a free step leaves only an own goal or a dead end to finish the turn with."""
        drawn, step = self._draw((way,))
        if step.end in self.pitch.scorer:
            return self.pitch.scorer[step.end] != self.player
        routes = Routes(self.pitch, drawn, step.end, self.player, self.diagonals)
        return step.bounced and routes.finish() is None

    def routes(self) -> Routes:
        return Routes(self.pitch, self.free, self.ball, self.player, self.diagonals)

    def follow(self, ways: Sequence[int]) -> Self:
        drawn, step = self._draw(ways)
        if step.end in self.pitch.scorer:
            state = replace(self, free=drawn, ball=step.end, events=(step,))
            return state._with_goal()._restarted() if self.restart else state._won_by_goal()
        player = self.player if step.bounced else 1 - self.player
        state = replace(self, free=drawn, ball=step.end, player=player, events=(step,))
        return state if state._can_move() else state._after_block()

    def _draw(self, ways: Sequence[int]) -> tuple[bytes, Step]:
        """The masks once `ways` are drawn, and the last of those steps."""
        pitch, free, start = self.pitch, bytearray(self.free), self.ball
        for way in ways[:-1]:
            start = pitch.draw(free, start, way)
        way = ways[-1]
        end = start + pitch.offsets[way]
        bounced = free[end] != UNTOUCHED or (self.diagonals == "bounce" and pitch.crosses(free, start, way))
        pitch.draw(free, start, way)
        return bytes(free), Step(self.player, start, end, bounced and end not in pitch.scorer)

    def _can_move(self) -> bool:
        if self.blocked == "forbidden":
            return self.routes().finish() is not None
        if self.diagonals == "texas":
            return any(self.refusal(way) is None for way in range(8))
        return self.free[self.ball] != 0

    def _after_block(self) -> Self:
        state = replace(self, events=(*self.events, Blocked(self.player)))
        if self.restart:
            return replace(state, player=1 - self.player)._restarted()
        winner = 1 - self.player if self.blocked == "loss" else None
        cause = "has no turn to play" if self.blocked == "forbidden" else "ran into a dead end"
        return replace(state, outcome=Outcome(winner, f"{SIDES[self.player]} {cause}."))

    def _restarted(self) -> Self:
        state = replace(self, ball=self.pitch.centre, events=(*self.events, Restart(self.player)))
        if state._can_move():
            return state
        return state._decided_on_goals(f"{SIDES[self.player]} has no move from the centre.")
