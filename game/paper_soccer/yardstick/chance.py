"""The chance of winning: a logistic regression on Master's value network, which needs no numba."""

from math import exp, log

from ..bounce import BounceState
from ..master import plain
from .fit import Fit


def features_of(state: BounceState) -> list[float]:
    """For the player to move. People overlook a goal more often, the longer its chain is."""
    value = plain.value_of(state)
    if value == 1 and (goal := state.routes().finish(goal_only=True)):
        return [0, 0, 1, log(len(goal)), 0]
    if value == -1:
        return [0, 0, 0, 0, 1]
    return [value, value**3, 0, 0, 0]


def blue_chance(fit: Fit, state: BounceState) -> float:
    log_odds = sum(weight * each for weight, each in zip(fit.chance_weights, features_of(state), strict=True))
    return 1 / (1 + exp(log_odds if state.player else -log_odds))
