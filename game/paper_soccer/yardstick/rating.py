"""The rating that a player's turns resemble: a linear regression on what the policy network makes of them."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from ...core.yardstick import COVERAGE, RatingRange
from ..imitation.features import directions_as_seen, inputs_of
from ..imitation.network import shipped
from ..imitation.steps import PITCH, steps_of
from .fit import SCALE, Fit

_WEAK, _STRONG = 1100, 1900
_MOST_EVIDENCE = 1.0
"""What one step can count for, so that a single slip does not decide."""

_ROUND_TO = 50
_NARROWEST = 100
_DEVIATIONS = NormalDist().inv_cdf((1 + COVERAGE) / 2)


class Traits(NamedTuple):
    """How one side played in one match."""

    turns: int
    values: list[float]


def traits_of(turns: Sequence[Sequence[int]]) -> list[Traits]:
    """For each side. A step's evidence is the log of how much likelier it is from a strong player."""
    positions, chosen = steps_of([((_WEAK, _WEAK), turns)])
    rows = np.arange(len(chosen))
    outputs = directions_as_seen(PITCH, positions)[rows, chosen]
    weak, strong = (
        shipped().layers(inputs_of(PITCH, positions._replace(rating=np.full_like(chosen, rating))))[-1]
        for rating in (_WEAK, _STRONG)
    )
    evidence = (strong - weak)[rows, outputs]
    traits = []
    for side in (0, 1):
        count, own = len(turns[side::2]), evidence[positions.player == side]
        clipped = own.clip(-_MOST_EVIDENCE, _MOST_EVIDENCE)
        values = 1, clipped.sum() / count, len(own) / count, abs(own).mean()
        traits.append(Traits(count, [*map(float, values)]))
    return traits


def estimate(fit: Fit, matches: Sequence[Traits]) -> NormalDist:
    """It is not drawn towards PlayOK's average, so it is as fair to a beginner as to an expert."""
    turns = [match.turns for match in matches]
    ratings = [float(np.dot(fit.rating_weights, match.values)) for match in matches]
    return NormalDist(fmean(ratings, turns), sqrt(fit.player_error**2 + fit.turn_error**2 / sum(turns)))


def rating_range(fit: Fit, matches: Sequence[Traits]) -> RatingRange:
    """Rounded outwards, and kept within the scale."""
    rating = estimate(fit, matches)
    low = _ROUND_TO * floor((rating.mean - _DEVIATIONS * rating.stdev) / _ROUND_TO)
    high = _ROUND_TO * ceil((rating.mean + _DEVIATIONS * rating.stdev) / _ROUND_TO)
    return RatingRange(
        max(SCALE.low, min(low, SCALE.high - _NARROWEST)), min(SCALE.high, max(high, SCALE.low + _NARROWEST))
    )
