"""Paper Soccer's styles under the bounce rules: long chains, or walls."""

from itertools import pairwise
from statistics import fmean

from game.match.match import Match
from game.paper_soccer.bounce import BounceState


def measures(match: Match, side: int) -> dict[str, float]:
    states = [match.level.start()]
    for move in match.moves:
        states.append(states[-1].play(move))
    own = [after for before, after in pairwise(states) if before.player == side]
    replies = [after for after in own if isinstance(after, BounceState) and after.player != side]
    if not replies:
        return {}
    return {
        "steps a turn": len(own) / len(replies),
        "end points left to the reply": fmean(len(reply.routes().ends()) for reply in replies),
    }
