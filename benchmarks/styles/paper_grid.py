"""Raids or sieges."""

from statistics import fmean

from game.match.match import Match
from game.paper_grid.cpu.break_ins import break_ins
from game.paper_grid.messages import Ending
from game.paper_grid.pieces import KINDS, SCRAMBLERS
from game.paper_grid.ranks.style import is_away
from game.paper_grid.rules import GridState

_AT_THE_FLAG = (Ending.BOMBED, Ending.BURNT, Ending.BOTH_BURNT)
_PIECES = 12
_NEAR = 3


def measures(match: Match, side: int) -> dict[str, float]:
    """Shares of a side's first twelve pieces, plants apart, and the share of its wins that took the flag.

    `away` pieces stand nearer the other flag. `walls` are bombs and scramblers that do not.
    After a `raiding` piece, the side has a break-in of three turns or fewer.
    """
    pieces: list[tuple[bool, bool, bool]] = []
    for number in range(1, match.cursor + 1):
        state = match.after(number).state
        assert isinstance(state, GridState) and state.last_move
        player, kind, square, *_ = state.last_move
        if player == side and kind in KINDS and kind != "plant" and len(pieces) < _PIECES:
            away = is_away(state.field, side, square)
            raiding = any(way.turns <= _NEAR for way in break_ins(state.field, side))
            pieces.append((away, raiding, not away and kind in ("bomb", *SCRAMBLERS)))
    found = dict(zip(("away", "raiding", "walls"), map(fmean, zip(*pieces, strict=True)), strict=False))
    if match.outcome and match.outcome.winner == side:
        found["wins at the flag"] = match.outcome.code in _AT_THE_FLAG
    return found
