"""What each face of the die would allow the team with the ball, and where a throw-in could land."""

from enum import IntEnum
from functools import lru_cache
from math import dist
from typing import NamedTuple

from .field import OFFSETS, around, coordinates, distance, mask_of, shortest_paths
from .flights import Flight, Situation
from .notation import ROLLS
from .position import Phase, Position

Run = tuple[int, int]
"""An animal's square, and the square that it goes to."""

_GAIN, _LONG_GAIN = 0.75, 3.5
"""How many squares nearer the goal a ball must come to count as going forward, and far forward."""


class Prospect(IntEnum):
    """What a flight comes to, from the worst to the best."""

    GIVEAWAY = 0
    KEPT = 1
    """But it gains no ground, or forfeits the repositioning."""
    FORWARD = 2
    FAR_FORWARD = 3
    GOAL = 4


class Face(NamedTuple):
    roll: int
    prospect: Prospect
    flight: Flight | None = None
    """The best one. None if the ball is tackled, has no clear line, or scores where it lies."""


Faces = tuple[Face, ...]


def faces(state: Position, moved: Run | None = None) -> Faces:
    """The eight faces of the next roll, or of the roll being played, with one animal `moved`.

    There are none at a kick-off, at a throw-in, or when the half has no roll left. If the ball scores on
    the line as soon as the attackers stop, every face is a goal.
    """
    if state.outcome or state.thrower_from or state.phase in (Phase.KICK_OFF, Phase.LINE_UP, Phase.THROWER):
        return ()
    situation = _with_run(state.situation, moved)
    if state.phase is Phase.ATTACK:
        situation = _back_at_the_ball(situation, state.steps)
        if situation.scores_on_the_line(state.roll - 1):
            return tuple(Face(roll, Prospect.GOAL) for roll in ROLLS.values())
    return _faces(situation) if state.rolls_left or state.phase is Phase.PLAY else ()


def count(shown: Faces, least: Prospect) -> int:
    """How many faces allow `least` or better."""
    return sum(face.prospect >= least for face in shown)


def scored(shown: Faces) -> bool:
    """Whether they are the faces of a ball that scores where it lies."""
    return any(face.prospect is Prospect.GOAL and not face.flight for face in shown)


def prospect(situation: Situation, flight: Flight, roll: int) -> Prospect:
    if flight.result != "kept":
        return Prospect.GOAL if flight.result == "goal" else Prospect.GIVEAWAY
    mouth = situation.field.goal_mouths[situation.team]
    if flight.end in mouth and _after(situation, flight).scores_on_the_line(roll - 1):
        return Prospect.GOAL
    gain = _to_goal(situation, situation.ball) - _to_goal(situation, flight.end)
    if flight.backward or gain < _GAIN:
        return Prospect.KEPT
    return Prospect.FORWARD if gain < _LONG_GAIN else Prospect.FAR_FORWARD


def landings(state: Position, moved: Run | None = None) -> dict[int, bool]:
    """While room is made for a throw-in: where the ball could land, and whether a team-mate is beside it."""
    if state.phase is not Phase.MAKE_ROOM:
        return {}
    situation = _with_run(state.situation, moved)
    free, supported = situation.free, around(mask_of(situation.attackers))
    found = {}
    for offset in OFFSETS:
        square = state.ball
        for length in range(1, state.roll + 1):
            if not free >> (square := square + offset) & 1:
                break
            if length == state.roll or state.field.up_to:
                found[square] = bool(supported >> square & 1)
    return found


@lru_cache(maxsize=128)
def _faces(situation: Situation) -> Faces:
    return tuple(_face(situation, roll) for roll in ROLLS.values())


def _face(situation: Situation, roll: int) -> Face:
    tackled = roll == 1 and mask_of(situation.defenders) & around(1 << situation.ball)
    flights = [] if tackled else situation.flights(roll)
    graded = {flight: prospect(situation, flight, roll) for flight in flights}
    best = max(graded.values(), default=Prospect.GIVEAWAY)

    def drawback(flight: Flight) -> tuple[bool, bool, bool, float]:
        result = flight.result
        return result == "own-goal", result != "goal", flight.forfeits_steps, _to_goal(situation, flight.end)

    equals = (flight for flight in flights if graded[flight] is best)
    return Face(roll, best, min(equals, key=drawback, default=None))


def _to_goal(situation: Situation, square: int) -> float:
    """The distance to the middle of the goal that the team attacks."""
    mouth = situation.field.goal_mouths[situation.team]
    (west, line), (east, _) = coordinates(mouth[0]), coordinates(mouth[-1])
    return dist(coordinates(square), ((west + east) / 2, line))


def _with_run(situation: Situation, moved: Run | None) -> Situation:
    """An animal that fetches the ball may change places with another."""
    if not moved:
        return situation
    swap = {moved[0]: moved[1], moved[1]: moved[0]}
    return situation._replace(
        attackers=tuple(swap.get(animal, animal) for animal in situation.attackers),
        defenders=tuple(swap.get(animal, animal) for animal in situation.defenders),
    )


def _after(situation: Situation, flight: Flight) -> Situation:
    run = (flight.dribbler, flight.dribbler_end) if flight.dribbler else None
    return _with_run(situation, run)._replace(ball=flight.end)


@lru_cache(maxsize=8)
def _back_at_the_ball(situation: Situation, steps: int) -> Situation:
    """One attacker must end beside the ball: if none is, the one with the shortest way goes there."""
    if mask_of(situation.attackers) & around(1 << situation.ball):
        return situation
    runs = [
        (len(path), (start, end))
        for start in situation.attackers
        for end, path in shortest_paths(start, situation.free, steps).items()
        if distance(end, situation.ball) == 1
    ]
    return _with_run(situation, min(runs, key=lambda run: run[0])[1]) if runs else situation
