"""An octahedron, and the way it tumbles to rest. x is right, y is down the screen, and z is off the table."""

from itertools import product
from math import acos, degrees, exp, pi, sin
from random import Random
from typing import NamedTuple

from pygame import Vector2, Vector3

UP = Vector3(0, 0, 1)

_AXES = (Vector3(1, 0, 0), Vector3(0, 1, 0), UP)

FACES = dict(zip((1, 4, 6, 7, 2, 3, 5, 8), product((1, -1), repeat=3), strict=True))
"""For each number, which end of each of the die's three axes its face touches. Opposite faces add to nine."""

_TIP = degrees(acos(1 / 3))
"""The angle through which the die turns when it tips over an edge."""

_GRAVITY = 420.0
"""In die radii a second squared."""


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

    def pose(self, part: float) -> Pose:
        left = 1 - part
        at = self.end.at - self.travel * left
        return self.end.turned(-self.angle * left, self.axle, at, 4 * self.height * part * left)


class Throw:
    """Planned backwards from the pose at rest, so it ends on `number` without a snap.

    It comes in from about `source`, in radii from where it stops.
    """

    _ROCKING = 0.22

    def __init__(self, number: int, source: Vector2, random: Random) -> None:
        self._rest = pose = at_rest(number, random.uniform(-22, 22))
        heading = -source.normalize()
        # A lower corner of the face on top lies over each edge of the face below.
        edge = min((corner.xy.normalize() for corner in pose.corners(number)), key=heading.dot)
        self._edge = UP.cross(Vector3(-edge.x, -edge.y, 0))
        self._legs = [_Leg(random.uniform(0.13, 0.17), pose, edge * -0.82, self._edge, _TIP, 0)]
        heights = [random.uniform(0.8, 1.2) * height for height in (0.35, 1.1, 3.0)]
        for height, share in zip([*heights, 5.5], (0.08, 0.19, 0.33, 0.4), strict=True):
            travel = heading.rotate(random.uniform(-24, 24)) * source.length() * share
            axle = UP.cross(Vector3(travel.x, travel.y, 0)).normalize() + UP * random.uniform(-0.7, 0.7)
            seconds, angle = (8 * height / _GRAVITY) ** 0.5, random.uniform(0.85, 1.2) * (60 + 520 * share)
            self._legs.insert(0, _Leg(seconds, self._legs[0].pose(0), travel, axle, angle, height))
        self._skipped = self._legs[0].seconds * 0.4  # it leaves the hand near the top of its arc
        self.impacts = [sum(leg.seconds for leg in self._legs[: n + 1]) - self._skipped for n in range(5)]
        """The moments at which it strikes the table."""
        self.seconds = self.impacts[-1] + self._ROCKING

    def pose(self, seconds: float) -> Pose:
        seconds += self._skipped
        for leg in self._legs:
            if seconds < leg.seconds:
                return leg.pose(seconds / leg.seconds)
            seconds -= leg.seconds
        part = min(1, seconds / self._ROCKING)
        angle = 22 * sin(2 * pi * part) * exp(-2.5 * part) * (1 - part)
        return self._rest.turned(angle, self._edge, self._rest.at)
