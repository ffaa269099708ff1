"""Routes through a chain of bounces, found without listing every turn.

A turn can have hundreds of thousands of endings, but whatever can be reached can be reached
without visiting a point twice, so a breadth-first search over points is enough. Under the `texas`
and `bounce` rules for diagonals a route can block itself; `finish` then searches again
without one or the other of the two steps that clash.
"""

from collections.abc import Iterator

from .directions import DIRECTIONS_IN, UNTOUCHED
from .pitch import Pitch

Leg = tuple[int, int]
"""A point, and the direction of the step that leaves it."""


class Routes:
    """The routes by which `player` can end the turn with neither an own goal nor a dead end."""

    def __init__(self, pitch: Pitch, free: bytes, ball: int, player: int, diagonals: str) -> None:
        self._pitch = pitch
        self._free = free
        self._ball = ball
        self._player = player
        self._diagonals = diagonals

    def shortest(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The end point and directions of a shortest route to each step that ends the turn."""
        for route in self._explore(frozenset(), goal_only=False):
            if not self._clash(route):
                point, direction = route[-1]
                yield point + self._pitch.offsets[direction], tuple(direction for _, direction in route)

    def ends(self) -> set[int]:
        """The points on which the turn can end, if no route blocks itself."""
        routes = self._explore(frozenset(), goal_only=False)
        return {point + self._pitch.offsets[direction] for *_, (point, direction) in routes}

    def finish(self, goal_only: bool = False) -> tuple[int, ...] | None:
        """The directions of one route that ends the turn, or scores, if there is any."""
        bans: list[frozenset[Leg]] = [frozenset()]
        while bans:
            banned = bans.pop()
            clash: tuple[Leg, ...] = ()
            for route in self._explore(banned, goal_only):
                clash = self._clash(route)
                if not clash:
                    return tuple(direction for _, direction in route)
            bans += [banned | {leg} for leg in clash]
        return None

    def _explore(self, banned: frozenset[Leg], goal_only: bool) -> Iterator[tuple[Leg, ...]]:
        pitch, free, diagonals = self._pitch, self._free, self._diagonals
        offsets, scorer = pitch.offsets, pitch.scorer
        routes: dict[int, tuple[Leg, ...]] = {self._ball: ()}
        queue = [self._ball]
        for point in queue:
            for direction in DIRECTIONS_IN[free[point]]:
                crossing = diagonals != "cross" and pitch.crosses(free, point, direction)
                if (crossing and diagonals == "texas") or (banned and (point, direction) in banned):
                    continue
                end = point + offsets[direction]
                if end in scorer:
                    if scorer[end] == self._player:
                        yield (*routes[point], (point, direction))
                elif free[end] == UNTOUCHED and not crossing and end != self._ball:
                    if not goal_only:
                        yield (*routes[point], (point, direction))
                elif end not in routes:
                    routes[end] = (*routes[point], (point, direction))
                    queue.append(end)

    def _clash(self, route: tuple[Leg, ...]) -> tuple[Leg, ...]:
        """Two legs of `route` that cannot both be played as it plans them; empty if none."""
        if self._diagonals == "cross":
            return ()
        offsets = self._pitch.offsets
        last = route[-1]
        end = last[0] + offsets[last[1]]
        if self._diagonals == "bounce" and end in self._pitch.scorer:
            return ()
        squares: dict[int, Leg] = {}  # the diagonal legs, by the north-west corner of their square
        for leg in route:
            point, direction = leg
            if leg != last and point + offsets[direction] == end:
                return leg, last
            if direction & 1:
                left, right = offsets[direction - 1], offsets[(direction + 1) % 8]
                corner = point + min(0, left, offsets[direction], right)
                other = squares.setdefault(corner, leg)
                if other != leg and (self._diagonals == "texas" or leg == last):
                    return other, leg
        return ()
