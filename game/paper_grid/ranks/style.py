"""Bold ranks raid, and careful ranks lay siege."""

from ..cpu.break_ins import break_ins
from ..cpu.candidates import advances
from ..field import Field
from ..pieces import POINTERS, SCRAMBLERS, Move
from ..rules import GridState

_RAID_TURNS = 6


class Style:
    """What a rank likes in one position. That decides between moves that are about as good."""

    def __init__(self, state: GridState, bold: bool) -> None:
        self._state, self._bold = state, bold
        ways = [way for way in break_ins(state.field, state.player) if way.turns <= _RAID_TURNS]
        self.raids = advances(state, ways)
        """The moves that bring a break-in nearer."""

    def liking(self, move: Move) -> float:
        """From -1 to 1."""
        kind, square = move
        if kind in ("plant", "sacrifice"):
            return 0
        away = is_away(self._state.field, self._state.player, square)
        raiding = (away + (move in self.raids)) / 2
        if self._bold:
            return raiding
        if kind in POINTERS:
            return -raiding
        return kind in ("bomb", *SCRAMBLERS) and not away


def is_away(field: Field, player: int, square: int) -> bool:
    """Whether a square is nearer to the other flag than to `player`'s own."""
    x, y = field.terrain.position(square)
    distances = [abs(x - fx) + abs(y - fy) for fx, fy in map(field.terrain.position, field.terrain.flags)]
    return distances[1 - player] < distances[player]
