"""A side that is left alone builds on its land, and gives its pieces up one by one."""

from ..field import Field
from ..pieces import KINDS, POINTERS, Move
from .prospects import spread

_QUAD = KINDS["quad"].cost
_CHEAPEST = [
    next(kind for kind in POINTERS if not ways & ~sum(1 << way for way in KINDS[kind].directions))
    for ways in range(16)
]
"""The cheapest pointer for each set of directions, which has a bit for each."""


class Filling:
    """A plan for the pieces that are `kept`, which builds only on `land` and looks only across `clear`.

    A piece whose rays reach no land is given up as soon as its power is wanted, so it costs nothing here.
    """

    def __init__(self, field: Field, kept: int, land: int, clear: int) -> None:
        self._field, self._terrain = field, field.terrain
        self._land, self._clear = land, clear
        self._pointing = [pointing & kept for pointing in field.layout.pointing]
        self._plants = field.layout.plants & kept
        self._power = field.power_of(self._plants)
        self._look()

    def builds(self, enough: int) -> int:
        """How many pieces the plan builds. It may stop counting at `enough`."""
        count = 0
        while count < enough and self._reach:
            if self._spare >= _QUAD * self._land.bit_count():
                return count + spread(self._terrain, self._reach, self._clear, self._land).bit_count()
            if not (move := self.next_build()):
                break
            self._build(*move)
            count += 1
        return count

    def next_build(self) -> Move | None:
        """A piece that cuts off no land, if there is power for one."""
        terrain, reach, spare = self._terrain, self._reach, self._spare
        unseen = self._land & ~reach
        passed = [terrain.step(ray, way ^ 2) & ray for way, ray in enumerate(self._lanes)]
        north, east, south, west = wanted = [
            (terrain.step(unseen, way ^ 2) | squares) & self._clear for way, squares in enumerate(passed)
        ]
        ends = reach & ~(north | east | south | west)
        tips = reach & ~(passed[0] | passed[1] | passed[2] | passed[3])
        soil = reach & (terrain.plugs | terrain.beside(self._plants))
        if squares := ends & soil:
            return "plant", squares & -squares
        open_squares, upright, level = reach & self._clear, north | south, east | west
        straight = open_squares & ~(upright & level)
        singles = straight & ~(north & south | east & west)
        opening = terrain.beside(unseen)
        for cost, squares in ((1, singles), (2, straight), (_QUAD, open_squares)):
            if squares and spare >= cost + (cost > 1):
                squares = squares & opening & tips or squares & opening or squares & ends or squares
                square = squares & -squares
                return _CHEAPEST[sum([1 << way for way in range(4) if square & wanted[way]])], square
        if squares := tips & soil or (0 if spare else soil):
            return "plant", squares & -squares
        if spare and (squares := tips & open_squares or open_squares):
            square = squares & -squares
            return POINTERS[next((way for way in range(4) if square & wanted[way]), 0)], square
        return None

    def _build(self, kind: str, square: int) -> None:
        self._land &= ~square
        self._clear &= ~square
        for direction in KINDS[kind].directions:
            self._pointing[direction] |= square
        if kind == "plant":
            self._plants |= square
            self._power = self._field.power_of(self._plants)
        self._look()

    def _look(self) -> None:
        """Finds the lanes that lead from the pointers to land, and which pointers are still of use."""
        rays, land, clear = self._terrain.rays, self._land, self._clear
        self._lanes, self._reach, self.useful = [], 0, 0
        for direction, sources in enumerate(self._pointing):
            ray = rays(sources, direction, clear, 0) if sources else 0
            behind = rays(ray & land, direction ^ 2, clear, 0) if ray & land else 0
            self._lanes.append(ray & (land | behind))
            self._reach |= ray & land
            self.useful |= sources & behind
        costly = self.useful & ~sum(self._terrain.flags)
        self._spare = self._power - sum([(sources & costly).bit_count() for sources in self._pointing])
