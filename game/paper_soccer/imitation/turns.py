"""The whole turns that a person would most likely play, by a beam search over the network's steps."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import inf
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ...core.deadline import Deadline
from ..bounce import BounceState
from ..directions import DIRECTIONS_IN
from .features import Positions, directions_as_seen, inputs_of
from .network import shipped

_SPREAD = 5.0
"""A turn is dropped once its log chance is this far below that of the likeliest."""

_STEPS_AT_ONCE = 8
_MOST_STEPS = 64


class Line(NamedTuple):
    """The steps of a turn so far, and where they lead."""

    log_chance: float
    turn: tuple[int, ...]
    after: BounceState


def likely_turns(state: BounceState, rating: int, width: int, deadline: Deadline) -> list[Line]:
    """Up to `width` turns, the likeliest first. None is an own goal or ends in a dead end of its own."""
    found: list[Line] = []
    beam, seen = [Line(0.0, (), state)], {state.free}
    for steps in count(1):
        longer: list[Line] = []
        for log_chance, line, direction in sorted(_next_steps(state, rating, beam), key=itemgetter(0))[::-1]:
            if len(longer) == width or log_chance < _floor(found, width):
                break
            if line.after.refusal(direction) or (after := line.after.follow((direction,))).free in seen:
                continue
            seen.add(after.free)
            step = Line(log_chance, (*line.turn, direction), after)
            if not after.bounced and not _is_own_goal(state, after):
                found = sorted([*found, step], key=itemgetter(0), reverse=True)[:width]
            elif len(after.events) == 1:
                longer.append(step)
        beam = [line for line in longer if line.log_chance >= _floor(found, width)]
        if not beam or steps == _MOST_STEPS or (steps % _STEPS_AT_ONCE == 0 and deadline.passed()):
            break
    return found


def _floor(found: Sequence[Line], width: int) -> float:
    """The log chance that a turn needs, to be worth following."""
    if not found:
        return -inf
    return max(found[0].log_chance - _SPREAD, found[-1].log_chance if len(found) == width else -inf)


def _is_own_goal(state: BounceState, after: BounceState) -> bool:
    return after.score[1 - state.player] > state.score[1 - state.player]


def _next_steps(start: BounceState, rating: int, beam: Sequence[Line]) -> Iterator[tuple[float, Line, int]]:
    """Each free step from the end of each line, with the log chance of the line that it makes."""
    free = np.frombuffer(b"".join(line.after.free for line in beam), np.uint8).reshape(len(beam), -1)
    facts = [
        (after.ball, start.player, rating, start.ball, len(turn), turn[-1] if turn else 0)
        for _, turn, after in beam
    ]
    positions = Positions(free, *np.array(facts).T)
    outputs = shipped().layers(inputs_of(start.pitch, positions))[-1].tolist()
    for line, output, seen_as in zip(
        beam, outputs, directions_as_seen(start.pitch, positions).tolist(), strict=True
    ):
        for direction in DIRECTIONS_IN[line.after.free[line.after.ball]]:
            yield line.log_chance + output[seen_as[direction]], line, direction
