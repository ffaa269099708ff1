"""Whole matches of classic Paper Soccer, for the chance of winning and the rating."""

from functools import cache
from math import inf
from random import Random

from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.match.match import Counted
from game.match.seats import Seat
from tests.support.matches import match_of


@cache
def moves_of(cpu, seed):
    match, random = match_of(), Random(seed)
    while not match.outcome:
        for move in take_turn(match.game, match.state, cpu, Deadline(inf), random):
            match.play(move)
    return match.moves


def played_by(*names, like="rank3", seed=1, **options):
    """A finished match. People of these names have played the turns of a CPU; None stands for Easy."""
    match = match_of(moves=moves_of(like, seed), **options)
    match.seats = tuple(Seat("human", name) if name else Seat("easy", "Easy CPU") for name in names)
    match.counted = Counted(match.outcome.winner)
    return match
