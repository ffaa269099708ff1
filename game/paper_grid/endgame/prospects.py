"""The most that a side could ever do, however either side plays.

A square never becomes free again, and a ray never comes out of rubble. So a side builds only where free
squares lead from its rays. Fire goes further: it turns the piece at the end of a ray's rubble into more
rubble, and so bores along a line until a free square or a block stops it.
"""

from typing import NamedTuple

from ..field import Field
from ..pieces import KINDS
from ..terrain import Terrain


class Prospects(NamedTuple):
    land: int
    """The free squares that it could build on."""
    reach: int
    """The squares that its rays and beams could enter."""
    danger: int
    """The squares on which it could destroy or disable a piece."""
    most_moves: int
    """Its moves before the flag must go, apart from fires that burn only enemy pieces."""


def prospects(field: Field, player: int, filled: int = 0) -> Prospects:
    """`filled` are the free squares on which the other side may have built, giving a fire more to burn."""
    terrain, layout = field.terrain, field.layout
    own = layout.owned[player]
    pointing = sources(field, own)
    seen = _rays(field, pointing, 0) & field.free
    can_have_power = layout.plants & own or seen & terrain.plugs
    land = spread(terrain, seen, field.clear, field.free) if can_have_power else 0
    burnable = (layout.rubble | field.pieces | land | filled) & ~sum(terrain.flags)
    reach = _rays(field, [squares | land & field.clear for squares in pointing], burnable)
    pieces = own & ~terrain.flags[player]
    danger = reach | terrain.beside(reach & burnable)
    return Prospects(land, reach, danger, pieces.bit_count() + 2 * land.bit_count())


def sources(field: Field, pieces: int) -> list[int]:
    """For each direction, those of `pieces` that cast a ray or a beam in it while they work."""
    pointing = [squares & pieces for squares in field.layout.pointing]
    for square, kind in field.layout.scramblers:
        for direction in KINDS[kind].directions:
            pointing[direction] |= square & pieces
    return pointing


def spread(terrain: Terrain, squares: int, through: int, within: int) -> int:
    """`squares`, and those `within` a set that steps lead to, each step starting from one of `through`."""
    fresh = squares
    while fresh := terrain.beside(fresh & through) & within & ~squares:
        squares |= fresh
    return squares


def _rays(field: Field, pointing: list[int], rubble: int) -> int:
    entered = 0
    for direction, squares in enumerate(pointing):
        entered |= field.terrain.rays(squares, direction, field.clear, rubble)
    return entered
