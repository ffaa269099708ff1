"""A side that is left alone builds on its land, and gives its pieces up one by one."""

from ..field import Field
from ..pieces import KINDS, POINTERS, Move
from ..terrain import each
from .prospects import sources, spread

_QUAD = KINDS["quad"].cost
_CHEAPEST = [
    next(kind for kind in POINTERS if not ways & ~sum(1 << way for way in KINDS[kind].directions))
    for ways in range(16)
]
"""The cheapest pointer for each set of directions, which has a bit for each."""


class Filling:
    """A plan for `pieces`, which builds only on `land` and looks only across `clear`. Beams count as rays.

    A piece whose rays reach no land is given up as soon as its power is wanted, so it costs nothing here.
    The others are `useful`.
    """

    def __init__(self, field: Field, pieces: int, land: int, clear: int) -> None:
        self._field, self._terrain = field, field.terrain
        self._land, self._clear = land, clear
        self._pointing = sources(field, pieces)
        self._plants = field.layout.plants & pieces
        self._power = field.power_of(self._plants)
        self._look()

    def builds(self, enough: int) -> int:
        """Follows the plan, and says how many pieces it builds. It stops at `enough`."""
        count = 0
        while count < enough:
            if self._spare >= _QUAD * (enough - count):  # quads look everywhere, and cut nothing off
                return min(enough, count + self._within_range(self._reach).bit_count())
            if not (move := self.next_move()):
                break
            self._play(*move)
            count += move[0] != "sacrifice"
        return count

    def next_move(self) -> Move | None:
        """A piece that cuts off no land, if there is power for one. None when no more can be built."""
        terrain, reach, spare = self._terrain, self._reach, self._spare
        unseen = self._land & ~reach
        passed = [terrain.step(lane, way ^ 2) & lane for way, lane in enumerate(self._lanes)]
        wanted = [(terrain.step(unseen, way ^ 2) | passed[way]) & self._clear for way in range(4)]
        tips = reach & ~(passed[0] | passed[1] | passed[2] | passed[3])
        ends = reach & ~(wanted[0] | wanted[1] | wanted[2] | wanted[3])
        soil = reach & (terrain.plugs | terrain.beside(self._plants))
        if squares := ends & soil or self._bypassed(tips & soil):
            return "plant", squares & -squares
        if squares := (spare == 1 and ends) or self._affordable(wanted):
            opening = squares & terrain.beside(unseen)
            square = next(each(opening & tips or opening or squares & ends or squares))
            return _CHEAPEST[sum([1 << way for way in range(4) if square & wanted[way]])], square
        if squares := tips & soil or (spare <= 0 and soil):
            return "plant", squares & -squares
        if spare > 0 and reach:
            square = next(each(tips or reach))
            return POINTERS[next((way for way in range(4) if square & wanted[way]), 0)], square
        return ("sacrifice", min(each(self._costly), key=self._sight)) if self._costly else None

    def _affordable(self, wanted: list[int]) -> int:
        """The squares that take the cheapest pointers to look on in every direction that is `wanted`."""
        north, east, south, west = wanted
        anywhere = self._reach & self._clear
        straight = anywhere & ~((north | south) & (east | west))
        singles = straight & ~(north & south | east & west)
        for power, squares in ((1, singles), (3, straight), (_QUAD + 1, anywhere)):  # leaving one to spare
            if squares and self._spare >= power:
                return squares
        return 0

    def _within_range(self, reach: int, built: int = 0) -> int:
        return spread(self._terrain, reach & ~built, self._clear, self._land & ~built)

    def _bypassed(self, squares: int) -> int:
        """The first of `squares` that is not the only way to any land, or 0."""
        whole = squares and self._within_range(self._reach)
        return next((one for one in each(squares) if self._within_range(self._reach, one) | one == whole), 0)

    def _sight(self, piece: int) -> int:
        """How many squares of land a piece's rays reach."""
        rays = (self._terrain.rays(piece & self._pointing[way], way, self._clear, 0) for way in range(4))
        return (sum(rays) & self._land).bit_count()

    def _play(self, kind: str, square: int) -> None:
        self._land &= ~square
        self._clear &= ~square
        if kind == "sacrifice":
            self._pointing = [pointing & ~square for pointing in self._pointing]
        elif kind == "plant":
            self._plants |= square
            self._power = self._field.power_of(self._plants)
        else:
            for direction in KINDS[kind].directions:
                self._pointing[direction] |= square
        self._look()

    def _look(self) -> None:
        """Finds the lanes that lead from the pointers to land, and which pointers are still of use."""
        rays, land, clear = self._terrain.rays, self._land, self._clear
        self._lanes, self._reach, self.useful = [], 0, 0
        for direction, pointing in enumerate(self._pointing):
            ray = rays(pointing, direction, clear, 0) if pointing else 0
            behind = rays(ray & land, direction ^ 2, clear, 0) if ray & land else 0
            self._lanes.append(ray & (land | behind))
            self._reach |= ray & land
            self.useful |= pointing & behind
        self._costly = self.useful & ~sum(self._terrain.flags)
        self._spare = self._power - sum(
            [(pointing & self._costly).bit_count() for pointing in self._pointing]
        )
