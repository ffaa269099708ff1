"""The steps of whole games on the classic pitch, as the network's positions."""

from array import array
from collections.abc import Iterable, Sequence

import numpy as np

from ..level import CLASSIC
from .features import Numbers, Positions

PITCH = CLASSIC.start().pitch


def steps_of(games: Iterable[tuple[tuple[int, int], Sequence[Sequence[int]]]]) -> tuple[Positions, Numbers]:
    """Given each game's ratings and turns: every position with a choice of steps, and the step chosen."""
    masks, numbers = bytearray(), array("h")
    for ratings, turns in games:
        free, ball = bytearray(PITCH.kick_off), PITCH.centre
        for number, turn in enumerate(turns):
            player, start, last = number % 2, ball, 0
            for steps, direction in enumerate(turn):
                if free[ball].bit_count() > 1:
                    masks += free
                    numbers.extend((ball, player, ratings[player], start, steps, last, direction))
                ball, last = PITCH.draw(free, ball, direction), direction
    *columns, chosen = np.array(numbers, np.intp).reshape(-1, 7).T
    return Positions(np.frombuffer(masks, np.uint8).reshape(-1, PITCH.size), *columns), chosen
