"""The bounce rules: a step to a line or the outline earns another."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from game.core.state import SIDES, Outcome
from game.paper_soccer.directions import DIRECTIONS_IN, UNTOUCHED
from game.paper_soccer.events import Blocked, Restart, Step
from game.paper_soccer.pitch import Pitch
from game.paper_soccer.routes import Routes
from game.paper_soccer.rules import STEP_NAMES, SoccerState

_NAMES_IN = tuple(tuple(STEP_NAMES[way] for way in ways) for ways in DIRECTIONS_IN)

_Usual = tuple[int, int, int, Sequence[Sequence[tuple[int, tuple[Step]]]]]
"""A step's bit, its end, its bit there; and what comes of it for each player, without and with a bounce."""

_UNUSUAL: _Usual = (0, 0, 0, ())


class _UsualSteps(dict[int, dict[str, _Usual]]):
    """For each point, as it is reached, the steps that do not score."""

    def __init__(self, pitch: Pitch) -> None:
        self._pitch = pitch

    def __missing__(self, point: int) -> dict[str, _Usual]:
        steps = self.setdefault(point, {})
        for way in DIRECTIONS_IN[self._pitch.inside[point]]:
            if (end := point + self._pitch.offsets[way]) not in self._pitch.scorer:
                results = [
                    [(1 - by, (Step(by, point, end),)), (by, (Step(by, point, end, True),))] for by in (0, 1)
                ]
                steps[STEP_NAMES[way]] = 1 << way, end, 1 << (way ^ 4), results
        return steps


_usual_steps = lru_cache(maxsize=8)(_UsualSteps)


class BounceState(SoccerState, frozen=True, kw_only=True):
    blocked: str
    diagonals: str
    restart: bool

    def moves(self) -> list[str]:
        if self.outcome or self.diagonals == "texas" or self.blocked == "forbidden":
            return super().moves()
        return [*_NAMES_IN[self.free[self.ball]]]

    def play(self, move: str) -> Self:
        """The usual step takes a short cut: one that neither scores nor ends in a dead end."""
        free, ball = self.free, self.ball
        if self.outcome or self.diagonals != "cross" or self.blocked == "forbidden" or type(move) is not str:
            return super().play(move)
        out, end, back, steps = _usual_steps(self.pitch)[ball].get(move, _UNUSUAL)
        if not free[ball] & out or free[end] == back:
            return super().play(move)
        drawn, bounced = bytearray(free), free[end] != UNTOUCHED
        drawn[ball] ^= out
        drawn[end] ^= back
        player, events = steps[self.player][bounced]
        return replace(self, free=bytes(drawn), ball=end, player=player, events=events)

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
        return replace(state, outcome=Outcome.from_record(winner, f"{SIDES[self.player]} {cause}."))

    def _restarted(self) -> Self:
        state = replace(self, ball=self.pitch.centre, events=(*self.events, Restart(self.player)))
        if state._can_move():
            return state
        return state._decided_on_goals(f"{SIDES[self.player]} has no move from the centre.")
