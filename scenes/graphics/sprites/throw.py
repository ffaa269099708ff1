"""An octahedron, and the way it tumbles to rest. x is right, y is down the screen, and z is off the table."""

from itertools import accumulate, product
from math import acos, atan2, degrees, exp, pi, sin
from random import Random
from typing import NamedTuple

from pygame import Vector2, Vector3

UP = Vector3(0, 0, 1)

_AXES = (Vector3(1, 0, 0), Vector3(0, 1, 0), UP)

FACES = dict(zip((1, 4, 6, 7, 2, 3, 5, 8), product((1, -1), repeat=3), strict=True))
"""For each number, which end of each of the die's three axes its face touches. Opposite faces add to nine."""

_TIP = degrees(acos(1 / 3))
"""The angle through which the die turns when it tips over an edge."""

_BOUNCES = ((0.15, 1.7, 0.24), (0.1, 0.7, 0.12), (0.06, 0.25, 0.05))
"""The seconds, the height and the share of the way of each bounce."""

_FLYING, TIPPING, ROCKING, TEETERING = 0.25, 0.1, 0.2, 0.75
"""Seconds."""

IMPACTS = tuple(accumulate((_FLYING, *(bounce[0] for bounce in _BOUNCES))))
"""The moments at which a thrown die strikes the table, before it tips onto its last face."""


class Pose(NamedTuple):
    """The die's three axes, each from its centre to a corner, and where it is. Lengths are in radii."""

    axes: tuple[Vector3, ...]
    at: Vector2
    hop: float = 0.0
    """The height of its lowest corner."""

    @property
    def centre(self) -> Vector3:
        return Vector3(self.at.x, self.at.y, self.hop + max(abs(axis.z) for axis in self.axes))

    def corners(self, number: int) -> list[Vector3]:
        """The corners of a face from the die's centre, clockwise as seen from outside."""
        first, second, third = (axis * sign for axis, sign in zip(self.axes, FACES[number], strict=True))
        return [first, second, third] if first.cross(second) * third > 0 else [first, third, second]

    def turned(self, angle: float, axle: Vector3, to: Vector2, hop: float = 0) -> "Pose":
        return Pose(tuple(axis.rotate(angle, axle) for axis in self.axes), to, hop)

    def turn_to(self, other: "Pose") -> tuple[float, Vector3]:
        """The angle and the axle of the shortest turn that makes it lie as `other` does."""
        pairs = list(zip(self.axes, other.axes, strict=True))
        axle = sum((mine.cross(theirs) for mine, theirs in pairs), Vector3())
        angle = degrees(atan2(axle.length(), sum(mine * theirs for mine, theirs in pairs) - 1))
        if axle.length() < 1e-4:  # no turn, or half a turn
            axle = max((mine + theirs for mine, theirs in pairs), key=Vector3.length)
        return angle, axle.normalize()

    def towards(self, other: "Pose", part: float) -> "Pose":
        angle, axle = self.turn_to(other)
        hop = self.hop + (other.hop - self.hop) * part
        return self.turned(angle * part, axle, self.at.lerp(other.at, part), hop)


def at_rest(number: int, slant: float = 0) -> Pose:
    """Lying at the origin with `number` on top, its numeral `slant` degrees from upright."""
    pose = Pose(_AXES, Vector2())
    normal = Vector3(FACES[number])
    pose = pose.turned(normal.angle_to(UP), normal.cross(UP), pose.at)
    return pose.turned(pose.corners(number)[0].xy.angle_to((0, -1)) + slant, UP, pose.at)


class _Leg(NamedTuple):
    """A hop or a tip over an edge, given by the pose in which it ends."""

    seconds: float
    end: Pose
    travel: Vector2
    axle: Vector3
    angle: float
    height: float
    drop: float = 0.0

    def pose(self, part: float) -> Pose:
        left = 1 - part
        at = self.end.at - self.travel * left
        return self.end.turned(-self.angle * left, self.axle, at, (4 * self.height * part + self.drop) * left)


class Throw:
    """From the pose in the `hand` to the place `to`. Planned backwards, it ends on `number` smoothly."""

    def __init__(self, number: int, hand: Pose, to: Vector2, random: Random, teeters: bool = False) -> None:
        self._rest = pose = at_rest(number, random.uniform(-22, 22))._replace(at=to)
        way = to - hand.at or Vector2(0.1, 0)
        # A lower corner of the face on top lies over each edge of the face below.
        edge = min((corner.xy.normalize() for corner in pose.corners(number)), key=way.dot)
        self._edge = UP.cross(Vector3(-edge.x, -edge.y, 0))
        self._tip = _Leg(TIPPING, pose, edge * -0.82, self._edge, _TIP, 0)
        self._teetering = TEETERING * teeters
        self.seconds = IMPACTS[-1] + TIPPING + self._teetering + ROCKING
        self._legs: list[_Leg] = []
        pose = self._tip.pose(0)
        for seconds, height, share in reversed(_BOUNCES):
            travel = way.rotate(random.uniform(-24, 24)) * share
            axle = UP.cross(Vector3(travel.x, travel.y, 0)).normalize() + UP * random.uniform(-0.7, 0.7)
            angle = random.uniform(0.85, 1.2) * (40 + 620 * share)
            self._legs.insert(0, _Leg(seconds, pose, travel, axle, angle, height))
            pose = self._legs[0].pose(0)
        angle, axle = hand.turn_to(pose)
        self._legs.insert(0, _Leg(_FLYING, pose, pose.at - hand.at, axle, angle - 360, 3, hand.hop))

    def pose(self, seconds: float) -> Pose:
        for leg in self._legs:
            if seconds < leg.seconds:
                return leg.pose(seconds / leg.seconds)
            seconds -= leg.seconds
        on_edge = max(0, min(self._teetering, seconds - TIPPING / 2))
        seconds -= on_edge
        if seconds < TIPPING:
            return self._tip.pose(seconds / TIPPING + 0.24 * sin(4 * pi * on_edge / TEETERING))
        part = min(1, (seconds - TIPPING) / ROCKING)
        angle = 22 * sin(2 * pi * part) * exp(-2.5 * part) * (1 - part)
        return self._rest.turned(angle, self._edge, self._rest.at)
