"""Once the sides close off, whoever runs out of moves first must give up the flag."""

from ...core.game import Endgame
from ..rules import GridState
from .count import count
from .play import next_move

ENDGAME = Endgame[GridState](
    lambda state: count(state).winner, lambda state: count(state).is_sealed, next_move
)
