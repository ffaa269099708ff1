"""Once the sides close off, whoever runs out of moves first must give up the flag."""

from ...core.game import Endgame
from ..rules import GridState
from .count import count_moves
from .play import is_closing_in, next_move, proven_winner


def _is_sealed(state: GridState) -> bool:
    count = count_moves(state)
    return bool(count and count.is_sealed)


ENDGAME = Endgame(proven_winner, _is_sealed, next_move, is_closing_in)
