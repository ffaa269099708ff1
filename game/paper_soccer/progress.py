"""How good each point of a pitch is to have the ball on, in squares of progress towards the goal."""

from functools import lru_cache
from math import dist

from .pitch import FAR, Pitch

GOAL = 200.0


@lru_cache(maxsize=8)
def steps_to_goals(pitch: Pitch) -> list[list[int]]:
    """For each player and point: the fewest steps to the goal attacked, on an empty pitch."""
    return [pitch.distances(pitch.inside, goal) for goal in pitch.goals]


@lru_cache(maxsize=8)
def progress_of(pitch: Pitch) -> tuple[list[float], list[float]]:
    """For each player and point: how much nearer it is to the goal attacked than to the other."""
    away = []
    for goal, steps in zip(pitch.goals, steps_to_goals(pitch), strict=True):
        mouth = pitch.spot(goal[len(goal) // 2])
        away.append([0 if n == FAR else n + 0.3 * dist(pitch.spot(p), mouth) for p, n in enumerate(steps)])
    first = [(south - north) / 2.6 for north, south in zip(*away, strict=True)]
    for point, scorer in pitch.scorer.items():
        first[point] = -GOAL if scorer else GOAL
    return first, [-value for value in first]
