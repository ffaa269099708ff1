"""What the attackers could do with each roll, listed once so that many defences can be tried against it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from ..field import BACKWARDS, OFFSETS, Field, around, mask_of, squares_in
from ..flights import LOFTING_ROLL, LONGEST_DRIBBLE, Situation
from .evaluation import BACKWARD_COST, GOAL_VALUE, THROW_IN_SHARE, square_values
from .style import Style, shot_value, styled_values

_Way = tuple[float, int]
"""What a flight is worth, and its lane: a mask of the squares that must be clear for it."""


class _Kick(NamedTuple):
    kept: float
    lost: float
    """What it is worth if no team-mate is beside its landing."""
    lane: int
    landing: int
    """A mask of its last square; empty if it leaves the field."""
    receivers: tuple[int, ...]
    """The squares on which a team-mate would receive it."""


class Threats:
    """The attackers' flights on each roll, the best first, wherever the defenders may stand."""

    def __init__(self, situation: Situation, style: Style) -> None:
        field, team, attackers, _, ball = self._situation = situation
        self._values = styled_values(field, style)[team]
        self._kicks = _kicks(field, team, ball, style)
        self._beside_ball = around(1 << ball)
        self._lost = -square_values(field)[1 - team][ball]
        self._attackers = own = mask_of(attackers)
        supported = around(own)
        self._ways: list[list[_Way]] = [
            [(kept if end & supported else lost, lane) for kept, lost, lane, end, _ in row if not lane & own]
            for row in self._kicks
        ]
        for carrier in squares_in(own & self._beside_ball):
            for ways, dribbles in zip(self._ways, _dribbles(field, team, ball, carrier, style), strict=False):
                ways += [way for way in dribbles if not way[1] & own]
        self._add_double_passes()
        for ways in self._ways:
            ways.sort(reverse=True)
            ways.append((self._lost, 0))
        self._tackled = [[(self._lost, 0)], *self._ways[1:]]

    def value(self, defenders: int) -> float:
        """The mean over the rolls of the best flight that a mask of defenders leaves open."""
        total = 0.0
        for ways in self._tackled if defenders & self._beside_ball else self._ways:
            for value, lane in ways:
                if not lane & defenders:
                    total += value
                    break
        return total / 8

    def weak_spots(self, defenders: int) -> int:
        """A mask of the squares on which another defender would block a best flight, or could tackle."""
        spots = 0 if defenders & self._beside_ball else self._beside_ball
        for _, lane in self._best(defenders):
            spots |= lane
        return spots

    def openings(self, defenders: int) -> dict[int, float]:
        """Roughly what another attacker would add to `value`, on each square where it could take a kick."""
        gains: dict[int, float] = defaultdict(float)
        taken, best = defenders | self._attackers, self._best(defenders)
        for kicks, (value, _) in zip(self._kicks, best, strict=True):
            served: set[int] = set()
            for kept, _, lane, _, receivers in kicks:
                if kept <= value:
                    break
                if not lane & taken:
                    for square in receivers:
                        if square not in served:
                            gains[square] += (kept - value) / 8
                    served.update(receivers)
        return gains

    def _best(self, defenders: int) -> list[_Way]:
        rolls = self._tackled if defenders & self._beside_ball else self._ways
        return [next(way for way in ways if not way[1] & defenders) for ways in rolls]

    def _add_double_passes(self) -> None:
        """Those with no backward leg, and a second that goes forwards."""
        field, team, _, _, ball = self._situation
        own = self._attackers
        turns = around(own & ~self._beside_ball)
        for direction in range(8):
            if direction in BACKWARDS[team]:
                continue
            path, straight, _ = field.ball_path(ball, direction)
            lane = 0
            for done, turn in enumerate(path[: min(straight, 7)], 1):
                lane |= 1 << turn
                if lane & own:
                    break
                if turns >> turn & 1:
                    self._add_second_legs(turn, direction, done, lane)

    def _add_second_legs(self, turn: int, direction: int, done: int, first_lane: int) -> None:
        field, team, own = self._situation.field, self._situation.team, self._attackers
        receivers = around(own & ~around(1 << turn))
        for onward in BACKWARDS[1 - team]:
            path, straight, _ = field.ball_path(turn, onward)
            leg, lane = path[: min(straight, 8 - done)] if onward != direction else (), first_lane
            for index, square in enumerate(leg, done):
                lane |= (landing := 1 << square)
                if landing & own:
                    break
                if landing & receivers:
                    for ways in self._ways[index : 8 if field.up_to else index + 1]:
                        ways.append((self._values[square], lane))


@lru_cache(maxsize=12)
def _kicks(field: Field, team: int, ball: int, style: Style) -> list[list[_Kick]]:
    """For each roll, the kicks on an empty field, the best to keep first."""
    ours, theirs = styled_values(field, style)[team], square_values(field)[1 - team]
    rolls: list[list[_Kick]] = [[] for _ in range(8)]
    for direction in range(8):
        path, _, scorer = field.ball_path(ball, direction)
        cost, lane = BACKWARD_COST * (direction in BACKWARDS[team]), 0
        for index, square in enumerate(path):
            lane |= 1 << square
            before = path[index - 1] if index else ball
            receivers = tuple([square + offset for offset in OFFSETS if square + offset != before])
            kick = _Kick(ours[square] - cost, -theirs[square], lane, 1 << square, receivers)
            for kicks in rolls[index : 8 if field.up_to else index + 1]:
                kicks.append(kick)
        if scorer != 1 - team:
            out = -THROW_IN_SHARE * theirs[path[-1] if path else ball]
            value = out if scorer is None else shot_value(len(path) + 1, style)
            for kicks in rolls[len(path) :]:
                kicks.append(_Kick(value, value, lane, 0, ()))
    if field.lofted_shots(ball, team):
        rolls[LOFTING_ROLL - 1].append(_Kick(GOAL_VALUE, GOAL_VALUE, 0, 0, ()))
    return [sorted(kicks, reverse=True) for kicks in rolls]


@lru_cache(maxsize=24)
def _dribbles(field: Field, team: int, ball: int, carrier: int, style: Style) -> list[list[_Way]]:
    """For each roll that allows them, one animal's dribbles on an empty field."""
    ours = styled_values(field, style)[team]
    rolls: list[list[_Way]] = [[] for _ in range(LONGEST_DRIBBLE)]
    for offset in OFFSETS:
        lane = 0
        for length in range(1, LONGEST_DRIBBLE + 1):
            square, runner = ball + offset * length, carrier + offset * length
            if square not in field.squares or runner not in field.squares:
                break
            lane |= 1 << square | 1 << runner
            for ways in rolls[length - 1 : LONGEST_DRIBBLE if field.up_to else length]:
                ways.append((ours[square], lane & ~(1 << carrier)))
    return rolls
