"""Master's value network without its search, and so without numba. The ranks judge positions with it."""

from functools import cache
from math import tanh

import numpy as np

from ..bounce import BounceState
from ..directions import DIRECTIONS_IN, UNTOUCHED
from .weights import (
    BALL,
    EXITS,
    FAR,
    GOALS,
    LINE,
    NEAR,
    PITCH,
    POINTS,
    REACH,
    ROOM,
    SHIPPED,
    TOUCHES,
    Weights,
)

_TURNED = bytes((mask >> 4 | mask << 4) & 0xFF for mask in range(256))
_OFFSETS_IN = [[PITCH.offsets[direction] for direction in directions] for directions in DIRECTIONS_IN]
_NORTH, _SOUTH = PITCH.goals


@cache
def _weights() -> Weights:
    return Weights.load(SHIPPED)


def plays(state: BounceState) -> bool:
    """Whether the position is on the classic pitch under its default rules."""
    rules = state.blocked, state.diagonals, state.restart
    return state.pitch.shape == PITCH.shape and rules == ("loss", "cross", False)


def value_of(state: BounceState) -> float:
    """To the player to move: 1 if this turn can score, -1 if it can end nowhere, and otherwise between."""
    free, ball = state.free, state.ball
    if state.player:
        free, ball = free[::-1].translate(_TURNED), POINTS - 1 - ball
    turns = _turns_to_points(free, ball)
    if any(turns.get(point) == 0 for point in _NORTH):
        return 1.0
    if not any(free[point] == UNTOUCHED for point in turns if point != ball):
        return -1.0
    weights = _weights()
    wide = weights.first.take(_inputs(free, ball, turns), 0).sum(0) + weights.bias
    narrow = np.maximum(wide, 0) @ weights.second + weights.second_bias
    return tanh(np.maximum(narrow, 0) @ weights.last + weights.last_bias[0])


def _turns_to_points(free: bytes, ball: int) -> dict[int, int]:
    """For each point that the ball can reach, how many turns must end before it does."""
    turns, starts, turn = {ball: 0}, [ball], 0
    while starts:
        queue, starts = starts, []
        for point in queue:
            for offset in _OFFSETS_IN[free[point]]:
                if (end := point + offset) not in turns:
                    turns[end] = turn
                    if end not in PITCH.scorer:
                        (starts if free[end] == UNTOUCHED else queue).append(end)
        turn += 1
    return turns


@cache
def _line_inputs(point: int, free: int) -> list[int]:
    drawn = PITCH.inside[point] ^ free
    lines = [LINE + 4 * point + direction - 2 for direction in DIRECTIONS_IN[drawn] if 2 <= direction <= 5]
    return [*lines, TOUCHES + 8 * point + drawn.bit_count() - 1] if drawn else []


def _inputs(free: bytes, ball: int, turns: dict[int, int]) -> list[int]:
    """Those that are set, for a player who attacks north."""
    inputs = [row for point, mask in enumerate(free) for row in _line_inputs(point, mask)]
    inputs += [
        REACH + (2 * turn + (free[point] == UNTOUCHED)) * POINTS + point
        for point, turn in turns.items()
        if turn < 3 and point != ball
    ]
    cut_off = [point for point, mask in enumerate(free) if mask == UNTOUCHED and point not in turns]
    inputs += [REACH + 6 * POINTS + point for point in cut_off]
    near = sum(1 << way for way in DIRECTIONS_IN[free[ball]] if free[ball + PITCH.offsets[way]] == UNTOUCHED)
    north, south = (
        min((min(turns[point], FAR - 1) for point in goal if point in turns), default=FAR)
        for goal in (_NORTH, _SOUTH)
    )
    room = free.count(UNTOUCHED) - len(cut_off)
    return [*inputs, BALL + ball, EXITS + free[ball], NEAR + near, GOALS + 10 * north + south, ROOM + room]
