"""A proof that one side outlasts the other.

The side keeps only what the enemy can never touch. It gives up its other pieces first, so that each fire
which earns the enemy a move is matched by a move of its own. Then it fills the land that is out of danger.
"""

from ..field import Field
from ..pieces import KINDS, Move
from ..rules import GridState
from ..terrain import each
from .filling import Filling
from .prospects import Prospects

_COSTLIEST_FIRST = sorted(KINDS, key=lambda kind: -KINDS[kind].cost)


class Refuge:
    """What a side has beyond the `enemy`'s prospects: the pieces that it can keep and power, and land."""

    def __init__(self, field: Field, player: int, own: Prospects, enemy: Prospects) -> None:
        self._field, self._player, self._enemy = field, player, enemy
        layout, flag = field.layout, field.terrain.flags[player]
        self.holds_flag = not flag & enemy.danger
        self.exposed = layout.owned[player] & enemy.danger
        self._kept = _powered(field, layout.owned[player] & ~enemy.danger & ~flag)
        self._scramblers = sum(square for square, _ in layout.scramblers)
        mined = field.terrain.beside(layout.bombs & layout.owned[1 - player])
        self._land = own.land & ~enemy.danger & ~mined

    def moves_to_win(self, state: GridState) -> int:
        """As many as the enemy has, and one more if this side moves first or can lose a piece meanwhile."""
        moves_first = (state.turn == self._player) != state.in_debt
        return self._enemy.most_moves + bool(moves_first or self.exposed)

    def lasts(self, moves: int) -> bool:
        """Whether the side can make so many moves, whatever the enemy does."""
        builds = (moves - self._kept.bit_count() + 1) // 2
        if not self.holds_flag or builds > self._land.bit_count():
            return False
        return builds <= 0 or self.filling().builds(builds) >= builds

    def filling(self) -> Filling:
        field = self._field
        pieces = self._kept & ~self._scramblers | field.terrain.flags[self._player]
        return Filling(field, pieces, self._land, field.clear & ~self._enemy.reach)

    def next_move(self, state: GridState) -> Move:
        """The next step of the plan, for a side that has a move left. Its scramblers would be in the way."""
        layout, filling = self._field.layout, self.filling()
        pieces = layout.owned[self._player] & ~self._field.terrain.flags[self._player]
        if not (squares := self.exposed or pieces & ~self._kept or pieces & self._scramblers):
            move = filling.next_move()
            if move and move[1] & state.targets(move[0]):
                return move
            squares = pieces & ~filling.useful & ~layout.plants or pieces
        return "sacrifice", next(each(squares & ~layout.plants or squares))


def _powered(field: Field, pieces: int) -> int:
    """As many of `pieces` as their own plants can power, without any scrambler that points at those."""
    plants = pieces & field.layout.plants
    for square, kind in field.layout.scramblers:
        if square & pieces and field.beam(square, kind) & plants:
            pieces ^= square
    kinds = {kind: squares & pieces for kind, squares in field.kinds()}
    debt = sum([KINDS[kind].cost * kinds[kind].bit_count() for kind in KINDS]) - field.power_of(plants)
    for kind in _COSTLIEST_FIRST:
        for square in each(kinds[kind]):
            if debt <= 0:
                return pieces
            pieces, debt = pieces ^ square, debt - KINDS[kind].cost
    return pieces
