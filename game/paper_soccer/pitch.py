"""A pitch as a graph. Points are numbered row by row; each has a mask of the steps that leave it."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise

from ..core.errors import BadInput
from ..core.i18n import tr
from .directions import DIRECTIONS_IN, UNTOUCHED, VECTORS, WITHOUT, Coord, heading
from .shape import QUARTERS, Shape, Wall, walls

Masks = bytes | bytearray

FAR = 10_000
"""The distance to a point that cannot be reached."""

# The quarters that must be ground for a step in directions 0 to 3, from the point at the origin.
_NEEDED = (((-1, 2), (1, 2)), QUARTERS, ((2, 1), (2, -1)), tuple((x, y - 4) for x, y in QUARTERS))


class Pitch:
    """What never changes during a game. Raises BadInput if the shape cannot be drawn."""

    def __init__(self, shape: Shape) -> None:
        shape.check()
        ground = shape.ground()
        self.shape = shape
        self._columns = shape.width + 1
        self.size = self._columns * (shape.height + 3)
        self.offsets = tuple(east - north * self._columns for east, north in VECTORS)
        self.centre = self.point((0, 0))
        self.inside = self._steps_over(ground)
        """The steps that stay on the pitch and off its outline."""
        self.kick_off = self._with_lines_drawn()
        """`inside`, less the level's own lines."""
        self.goals = (self._back_of_goal(0), self._back_of_goal(1))
        """The points at which each player scores."""
        self.scorer = {point: player for player in (0, 1) for point in self.goals[player]}
        self.goals_fit = [shape.goal_fits(attacker, ground) for attacker in (0, 1)]

    def point(self, spot: Coord) -> int:
        return (self.shape.height // 2 + 1 - spot[1]) * self._columns + spot[0] + self.shape.width // 2

    def spot(self, point: int) -> Coord:
        row, column = divmod(point, self._columns)
        return column - self.shape.width // 2, self.shape.height // 2 + 1 - row

    @cached_property
    def walls(self) -> list[Wall]:
        return walls(self.shape.ground())

    def draw(self, free: bytearray, point: int, direction: int) -> int:
        """Use up the step from `point` in `direction`, and return where it ends."""
        end = point + self.offsets[direction]
        free[point] &= WITHOUT[direction]
        free[end] &= WITHOUT[direction ^ 4]
        return end

    def crosses(self, free: Masks, point: int, direction: int) -> bool:
        """Whether a step that stays on the pitch crosses a drawn diagonal."""
        return direction & 1 == 1 and not free[point + self.offsets[direction - 1]] >> (direction + 2) % 8 & 1

    def on_outline(self, point: int) -> bool:
        return self.inside[point] != UNTOUCHED

    def distances(self, free: Masks, sources: Iterable[int]) -> list[int]:
        """For every point, the fewest free steps to one of `sources`."""
        queue = list(sources)
        distance = [FAR] * self.size
        for point in queue:
            distance[point] = 0
        for point in queue:
            for direction in DIRECTIONS_IN[free[point]]:
                end = point + self.offsets[direction]
                if distance[end] == FAR:
                    distance[end] = distance[point] + 1
                    queue.append(end)
        return distance

    def check_goals_in_reach(self, free: Masks) -> None:
        distance = self.distances(free, [self.centre])
        north, south = (any(distance[point] != FAR for point in goal) for goal in self.goals)
        if not north:
            raise BadInput(tr("the north goal cannot be reached; leave a way to it from the centre spot"))
        if not south:
            raise BadInput(tr("the south goal cannot be reached; leave a way to it from the centre spot"))

    def _steps_over(self, ground: set[Coord]) -> bytes:
        masks = bytearray(self.size)
        for point in range(self.size):
            x, y = self.spot(point)
            for direction, needed in enumerate(_NEEDED):
                if ground.issuperset([(4 * x + dx, 4 * y + dy) for dx, dy in needed]):
                    masks[point] |= 1 << direction
                    masks[point + self.offsets[direction]] |= 1 << (direction ^ 4)
        return bytes(masks)

    def _with_lines_drawn(self) -> bytes:
        free = bytearray(self.inside)
        for line in self.shape.lines:
            for start, end in pairwise(line):
                direction, length = heading(start, end) or (0, 0)
                point = self.point(start)
                for _ in range(length):
                    point = self.draw(free, point, direction)
        return bytes(free)

    def _back_of_goal(self, attacker: int) -> tuple[int, ...]:
        (west, line), (east, _) = self.shape.posts(attacker)
        return tuple(self.point((x, line + (-1 if attacker else 1))) for x in range(west, east + 1))


@lru_cache(maxsize=64)
def pitch_of(shape: Shape) -> Pitch:
    """A pitch that can be played on. Raises BadInput."""
    pitch = Pitch(shape)
    if not pitch.goals_fit[0]:
        raise BadInput(tr("the north goal must fit on its end line, clear of holes and cut corners"))
    if not pitch.goals_fit[1]:
        raise BadInput(tr("the south goal must fit on its end line, clear of holes and cut corners"))
    if pitch.on_outline(pitch.centre):
        raise BadInput(tr("the centre spot must be clear of holes and the outline"))
    pitch.check_goals_in_reach(pitch.kick_off)
    return pitch
