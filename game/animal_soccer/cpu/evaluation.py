"""The odds of the next roll: what the team with the ball can expect, in goals."""

from functools import lru_cache
from itertools import accumulate
from math import hypot

from ..field import BACKWARDS, OFFSETS, Field, around, coordinates, distance, mask_of
from ..flights import LOFTING_ROLL, LONGEST_DRIBBLE, Flight, Situation
from ..position import Position

GOAL_VALUE = 0.85
"""A goal, less the kick-off that it gives the other team."""

THROW_IN_SHARE = 0.7
"""What a throw-in is worth, as a share of having the ball on that square."""

BACKWARD_COST = 0.06
"""What it costs to forfeit the repositioning."""


@lru_cache(maxsize=8)
def square_values(field: Field) -> tuple[dict[int, float], ...]:
    """For each team and square: what it is worth to have the ball there, wherever the animals are."""
    by_team = []
    for team, mouth in enumerate(field.goal_mouths):
        values = {}
        for square in field.squares:
            (x, y), line = coordinates(square), coordinates(mouth[0])[1]
            wide = max(0, abs(x - 7.5) - len(mouth) / 2)
            flights = (field.ball_path(square, direction) for direction in range(8))
            shots = sorted((8 - len(path)) / 8 for path, _, scorer in flights if scorer == team)
            chance = shots[-1] * (0.6 + 0.2 * min(2, len(shots) - 1)) if shots else 0
            values[square] = 0.62 * 0.9 ** hypot(y - line, 1.2 * wide) - 0.06 + 0.22 * chance
        by_team.append(values)
    return tuple(by_team)


def flight_value(situation: Situation, flight: Flight) -> float:
    """What a flight is worth by where it ends."""
    values = square_values(situation.field)
    ours, theirs = values[situation.team][flight.end], values[1 - situation.team][flight.end]
    return {
        "goal": GOAL_VALUE,
        "own-goal": -GOAL_VALUE,
        "kept": ours - BACKWARD_COST * flight.backward,
        "turnover": -theirs,
        "loose": -theirs,
        "out": -THROW_IN_SHARE * theirs,
    }[flight.result]


def best_first(state: Position) -> list[Flight]:
    """The ways in which the ball may be played, by their `flight_value`."""
    return sorted(state.flights(), key=lambda flight: -flight_value(state.situation, flight))


def one_to_a_square(ranked: list[Flight]) -> list[Flight]:
    """The first of each set of flights that leave the ball and the animals alike."""
    distinct = {(flight.end, flight.dribbler): flight for flight in reversed(ranked)}
    return list(reversed(distinct.values()))


def expected_value(situation: Situation, double_passes: bool = True) -> float:
    """The mean over the eight rolls of the best `flight_value`, found without listing the flights."""
    field, team, attackers, defenders, ball = situation
    ours, theirs = square_values(field)[team], square_values(field)[1 - team]
    taken, supported, backwards = {*attackers, *defenders}, around(mask_of(attackers)), BACKWARDS[team]
    carriers = [animal for animal in attackers if distance(animal, ball) == 1]
    turns = around(mask_of([one for one in attackers if one not in carriers])) if double_passes else 0
    best, dribbles = [-GOAL_VALUE] * 8, [-GOAL_VALUE] * LONGEST_DRIBBLE
    for direction, offset in enumerate(OFFSETS):
        path, straight, scorer = field.ball_path(ball, direction)
        cost = BACKWARD_COST if direction in backwards else 0
        for index, square in enumerate(path):
            if square in taken:
                break
            value = ours[square] - cost if supported >> square & 1 else -theirs[square]
            if value > best[index]:
                best[index] = value
            if not cost and index < straight and turns >> square & 1:
                _turn_at(situation, square, direction, index, taken, best)
        else:
            if scorer is None:
                value = -THROW_IN_SHARE * theirs[path[-1] if path else ball]
            else:
                value = GOAL_VALUE if scorer == team else -GOAL_VALUE
            for index in range(len(path), 8):
                if value > best[index]:
                    best[index] = value
        for carrier in carriers:
            for index, square in enumerate(path[: min(straight, LONGEST_DRIBBLE)]):
                runner = carrier + offset * (index + 1)
                if (square in taken and square != carrier) or runner in taken or runner not in field.squares:
                    break
                if ours[square] > dribbles[index]:
                    dribbles[index] = ours[square]
    if field.up_to:
        best, dribbles = list(accumulate(best, max)), list(accumulate(dribbles, max))
    best[:LONGEST_DRIBBLE] = map(max, best, dribbles)
    if field.lofted and field.lofted_shots(ball, team):
        best[LOFTING_ROLL - 1] = GOAL_VALUE
    lost = -theirs[ball]
    if mask_of(defenders) & around(1 << ball):
        best[0] = lost
    return sum([lost if value == -GOAL_VALUE else value for value in best]) / 8


def _turn_at(
    situation: Situation, turn: int, direction: int, done: int, taken: set[int], best: list[float]
) -> None:
    """Raise `best` by the forward double passes that turn on a square."""
    field, team, attackers, _, _ = situation
    ours = square_values(field)[team]
    receivers = around(mask_of([animal for animal in attackers if distance(animal, turn) > 1]))
    for onward in BACKWARDS[1 - team]:
        path, straight, _ = field.ball_path(turn, onward)
        leg = path[: min(straight, 7 - done)] if onward != direction else ()
        for index, square in enumerate(leg, done + 1):
            if square in taken:
                break
            if receivers >> square & 1 and ours[square] > best[index]:
                best[index] = ours[square]
