"""The odds of the next roll: what the team with the ball can expect, in goals."""

from functools import lru_cache
from math import hypot

from game.animal_soccer.field import BACKWARDS, OFFSETS, Field, apart, around, crowd, position
from game.animal_soccer.flights import LONGEST_DRIBBLE, Flight, Situation

GOAL = 0.85
"""A goal, less the kick-off that it gives the other team."""

_THROW_IN = 0.7
"""What a throw-in is worth, as a share of having the ball on that square."""

_STANDSTILL = 0.06
"""What it costs to forfeit the repositioning."""


@lru_cache(maxsize=8)
def ground(field: Field) -> tuple[dict[int, float], ...]:
    """For each team and square: what it is worth to have the ball there, wherever the animals are."""
    worths = []
    for team, mouth in enumerate(field.mouths):
        worth = {}
        for square in field.squares:
            (x, y), line = position(square), position(mouth[0])[1]
            wide = max(0, abs(x - 7.5) - len(mouth) / 2)
            flights = (field.flight(square, way) for way in range(8))
            shots = sorted((8 - len(path)) / 8 for path, _, scorer in flights if scorer == team)
            chance = shots[-1] * (0.6 + 0.2 * min(2, len(shots) - 1)) if shots else 0
            worth[square] = 0.62 * 0.9 ** hypot(y - line, 1.2 * wide) - 0.06 + 0.22 * chance
        worths.append(worth)
    return tuple(worths)


def worth(situation: Situation, flight: Flight) -> float:
    """What a flight is worth by where it ends."""
    ours, theirs = (
        ground(situation.field)[team][flight.end] for team in (situation.team, 1 - situation.team)
    )
    return {
        "goal": GOAL,
        "own goal": -GOAL,
        "kept": ours - _STANDSTILL * flight.backward,
        "turnover": -theirs,
        "loose": -theirs,
        "out": -_THROW_IN * theirs,
    }[flight.result]


def outlook(situation: Situation, double_passes: bool = True) -> float:
    """The mean over the eight rolls of the best flight's `worth`, found without listing the flights."""
    field, team, attackers, defenders, ball = situation
    ours, theirs = ground(field)[team], ground(field)[1 - team]
    taken, helped, backwards = {*attackers, *defenders}, around(crowd(attackers)), BACKWARDS[team]
    carriers = [animal for animal in attackers if apart(animal, ball) == 1]
    fresh = around(crowd([animal for animal in attackers if animal not in carriers])) if double_passes else 0
    best = [-GOAL] * 8
    for way, offset in enumerate(OFFSETS):
        path, straight, scorer = field.flight(ball, way)
        toll = _STANDSTILL if way in backwards else 0
        for index, square in enumerate(path):
            if square in taken:
                break
            value = ours[square] - toll if helped >> square & 1 else -theirs[square]
            if value > best[index]:
                best[index] = value
            if not toll and index < straight and fresh >> square & 1:
                _turn_at(situation, square, way, index, taken, best)
        else:
            end = path[-1] if path else ball
            value = -_THROW_IN * theirs[end] if scorer is None else GOAL if scorer == team else -GOAL
            for index in range(len(path), 8):
                if value > best[index]:
                    best[index] = value
        for carrier in carriers:
            for index, square in enumerate(path[: min(straight, LONGEST_DRIBBLE)]):
                runner = carrier + offset * (index + 1)
                if (square in taken and square != carrier) or runner in taken or runner not in field.squares:
                    break
                if ours[square] > best[index]:
                    best[index] = ours[square]
    lost = -theirs[ball]
    if crowd(defenders) & around(1 << ball):
        best[0] = lost
    return sum([lost if value == -GOAL else value for value in best]) / 8


def _turn_at(
    situation: Situation, turn: int, way: int, done: int, taken: set[int], best: list[float]
) -> None:
    """Raise `best` by the forward double passes that turn on a square."""
    field, team, attackers, _, _ = situation
    ours = ground(field)[team]
    receivers = around(crowd([animal for animal in attackers if apart(animal, turn) > 1]))
    for onward in BACKWARDS[1 - team]:
        path, straight, _ = field.flight(turn, onward)
        for index, square in enumerate(path[: min(straight, 7 - done)] if onward != way else (), done + 1):
            if square in taken:
                break
            if receivers >> square & 1 and ours[square] > best[index]:
                best[index] = ours[square]
