"""The bounce rules: a step to a line or the outline earns another."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Self

from msgspec.structs import replace

from ..core.state import SIDES, Outcome
from .directions import DIRECTIONS_IN, UNTOUCHED
from .events import Blocked, Restart, Step
from .messages import Ending, Refusal
from .pitch import Pitch
from .routes import Routes
from .rules import STEP_NAMES, SoccerState

_NAMES_IN = tuple(tuple(STEP_NAMES[direction] for direction in directions) for directions in DIRECTIONS_IN)

_FastStep = tuple[int, int, int, Sequence[Sequence[tuple[int, tuple[Step]]]]]
"""A step's bit at its start, its end, its bit there, and the next player and events by [player][bounced]."""

_NO_FAST_STEP: _FastStep = (0, 0, 0, ())


class _FastSteps(dict[int, dict[str, _FastStep]]):
    """The steps from each point that do not score. A point is filled in when it is first asked for."""

    def __init__(self, pitch: Pitch) -> None:
        self._pitch = pitch

    def __missing__(self, point: int) -> dict[str, _FastStep]:
        steps = self.setdefault(point, {})
        for direction in DIRECTIONS_IN[self._pitch.inside[point]]:
            if (end := point + self._pitch.offsets[direction]) not in self._pitch.scorer:
                results = [
                    [(1 - by, (Step(by, point, end),)), (by, (Step(by, point, end, True),))] for by in (0, 1)
                ]
                steps[STEP_NAMES[direction]] = 1 << direction, end, 1 << (direction ^ 4), results
        return steps


_fast_steps = lru_cache(maxsize=8)(_FastSteps)


class BounceState(SoccerState, frozen=True, kw_only=True):
    blocked: str
    diagonals: str
    restart: bool

    @property
    def block_result(self) -> Literal["restart", "loss", "draw"]:
        """What follows when the player to move cannot."""
        return "restart" if self.restart else "loss" if self.blocked == "loss" else "draw"

    def moves(self) -> list[str]:
        if self.outcome or self.diagonals == "texas" or self.blocked == "forbidden":
            return super().moves()
        return [*_NAMES_IN[self.free[self.ball]]]

    def play(self, move: str) -> Self:
        """With a fast path for a step that neither scores nor ends in a dead end."""
        free, ball = self.free, self.ball
        if self.outcome or self.diagonals != "cross" or self.blocked == "forbidden" or type(move) is not str:
            return super().play(move)
        out, end, back, steps = _fast_steps(self.pitch)[ball].get(move, _NO_FAST_STEP)
        if not free[ball] & out or free[end] == back:
            return super().play(move)
        drawn, bounced = bytearray(free), free[end] != UNTOUCHED
        drawn[ball] ^= out
        drawn[end] ^= back
        player, events = steps[self.player][bounced]
        return replace(self, free=bytes(drawn), ball=end, player=player, events=events)

    def refusal(self, direction: int) -> Refusal | None:
        if refusal := super().refusal(direction):
            return refusal
        if self.diagonals == "texas" and self.pitch.crosses(self.free, self.ball, direction):
            return Refusal.CROSSES_DIAGONAL
        if self.blocked == "forbidden" and self.has_no_way_out(direction):
            scores = self.ball + self.pitch.offsets[direction] in self.pitch.scorer
            return Refusal.OWN_GOAL if scores else Refusal.NO_WAY_OUT
        return None

    def has_no_way_out(self, direction: int) -> bool:
        """Whether a free step leaves only an own goal or a dead end to finish the turn with."""
        drawn, step = self._draw((direction,))
        if step.end in self.pitch.scorer:
            return self.pitch.scorer[step.end] != self.player
        routes = Routes(self.pitch, drawn, step.end, self.player, self.diagonals)
        return step.bounced and routes.finish() is None

    def routes(self) -> Routes:
        return Routes(self.pitch, self.free, self.ball, self.player, self.diagonals)

    def follow(self, directions: Sequence[int]) -> Self:
        drawn, step = self._draw(directions)
        if step.end in self.pitch.scorer:
            state = replace(self, free=drawn, ball=step.end, events=(step,))
            return state._with_goal()._restarted() if self.restart else state._won_by_goal()
        player = self.player if step.bounced else 1 - self.player
        state = replace(self, free=drawn, ball=step.end, player=player, events=(step,))
        return state if state._can_move() else state._after_block()

    def _draw(self, directions: Sequence[int]) -> tuple[bytes, Step]:
        """The masks once `directions` are drawn, and the last of those steps."""
        pitch, free, start = self.pitch, bytearray(self.free), self.ball
        for direction in directions[:-1]:
            start = pitch.draw(free, start, direction)
        direction = directions[-1]
        end = start + pitch.offsets[direction]
        bounced = free[end] != UNTOUCHED
        bounced = bounced or (self.diagonals == "bounce" and pitch.crosses(free, start, direction))
        pitch.draw(free, start, direction)
        return bytes(free), Step(self.player, start, end, bounced and end not in pitch.scorer)

    def _can_move(self) -> bool:
        if self.blocked == "forbidden":
            return self.routes().finish() is not None
        if self.diagonals == "texas":
            return any(self.refusal(direction) is None for direction in DIRECTIONS_IN[self.free[self.ball]])
        return self.free[self.ball] != 0

    def _after_block(self) -> Self:
        state = replace(self, events=(*self.events, Blocked(self.player)))
        if self.block_result == "restart":
            return replace(state, player=1 - self.player)._restarted()
        winner = 1 - self.player if self.block_result == "loss" else None
        ending = Ending.NO_TURN if self.blocked == "forbidden" else Ending.DEAD_END
        return replace(state, outcome=Outcome(winner, ending, {"side": SIDES[self.player]}))

    def _restarted(self) -> Self:
        state = replace(self, ball=self.pitch.centre, events=(*self.events, Restart(self.player)))
        return state if state._can_move() else state._decided_on_goals(Ending.NO_RESTART)
