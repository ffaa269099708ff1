"""A proof that one side outlasts the other.

The side keeps only what the enemy can never touch. It gives up its other pieces first, so that each fire
which earns the enemy a move is matched by a move of its own. Then it fills the land that is out of danger.
"""

from ..field import Field
from ..pieces import KINDS
from ..rules import GridState
from ..terrain import each
from .filling import Filling
from .prospects import Prospects


class Refuge:
    """What a side has beyond the `enemy`'s prospects: the pieces that it can keep and power, and land."""

    def __init__(self, field: Field, player: int, own: Prospects, enemy: Prospects) -> None:
        self._field, self._enemy = field, enemy
        layout, flag = field.layout, field.terrain.flags[player]
        scramblers = sum(square for square, _ in layout.scramblers)
        self.holds_flag = not flag & enemy.danger
        self.exposed = layout.owned[player] & enemy.danger
        self.kept = _affordable(field, layout.owned[player] & ~enemy.danger & ~scramblers)
        self.pieces = (self.kept & ~flag).bit_count()
        mined = field.terrain.beside(layout.bombs & layout.owned[1 - player])
        self.land = own.land & ~enemy.danger & ~mined

    def filling(self) -> Filling:
        return Filling(self._field, self.kept, self.land, self._field.clear & ~self._enemy.reach)

    def lasts(self, moves: int) -> bool:
        """Whether the side can make so many moves, whatever the enemy does."""
        builds = (moves - self.pieces + 1) // 2
        if not self.holds_flag or builds > self.land.bit_count():
            return False
        return builds <= 0 or self.filling().builds(builds) >= builds


def outlasts(state: GridState, player: int, refuge: Refuge, enemy: Prospects) -> bool:
    """Whether `player` wins. With as many moves each, the side that moves first loses."""
    moves_first = (state.turn == player) != state.in_debt
    return refuge.lasts(enemy.most_moves + bool(moves_first or refuge.exposed))


def _affordable(field: Field, pieces: int) -> int:
    """`pieces`, without as few as it takes for their own plants to power the rest."""
    plants = pieces & field.layout.plants
    costly = pieces & ~plants & ~sum(field.terrain.flags)
    pointed = sum([(pointing & costly).bit_count() for pointing in field.layout.pointing])
    debt = pointed + KINDS["bomb"].cost * (costly & field.layout.bombs).bit_count() - field.power_of(plants)
    if debt <= 0:
        return pieces
    for kind, squares in sorted(field.kinds(), key=lambda pair: -KINDS.get(pair[0], KINDS["plant"]).cost):
        for square in each(squares & costly):
            pieces, debt = pieces ^ square, debt - KINDS[kind].cost
            if debt <= 0:
                return pieces
    return pieces
