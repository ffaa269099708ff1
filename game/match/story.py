"""What is worth telling of a finished match: the moment that decided it, and a few facts."""

from bisect import bisect_left
from typing import NamedTuple

from ..core.feats import Feat
from ..core.i18n import Text, lazy, lazy_n
from .feats import feats_of
from .match import Match
from .seats import team_name

_MOST_MOVES, _MOST_TURNS = 12, 3

_WINNING_GOAL, _EQUALISER = lazy("The winning goal"), lazy("The equaliser")
_DECIDING, _LAST, _START = lazy("The deciding moment"), lazy("The last moves"), lazy("Before the first move")
_LENGTH = lazy_n("The match took {count} turn", "The match took {count} turns")
_NO_MOVES = lazy("It ended before the first move")


class Moment(NamedTuple):
    """The moves after the first `start`, up to and with move number `end`."""

    start: int
    end: int
    caption: Text


class Fact(NamedTuple):
    words: Text
    side: int | None = None


def deciding_moment(match: Match) -> Moment:
    """The goal that settled the score, or else the last moves that were not played out."""
    assert match.outcome
    if not match.cursor:
        return Moment(0, 0, _START)
    winner = match.outcome.winner
    if end := _settling_goal(match, winner):
        caption = _EQUALISER if winner is None else _WINNING_GOAL
    else:
        chosen = (move for move in range(match.cursor, 0, -1) if not _was_played_out(match, move))
        end = next(chosen, match.cursor)
        caption = _LAST if winner is None or match.declared else _DECIDING
    earliest = [start for start in match.turn_starts if start < end][-_MOST_TURNS:][0]
    return Moment(max(earliest, end - _MOST_MOVES), end, caption)


def _was_played_out(match: Match, move: int) -> bool:
    """In a game with an endgame, only Play it out joins moves into one undo."""
    return bool(match.game.endgame) and any(
        entry.joined for entry in match.history[move - 1 : match.cursor][:2]
    )


def _settling_goal(match: Match, winner: int | None) -> int:
    """The number of the move that gave the winner one goal more than the loser ever had, or 0."""
    final = match.state.score
    if match.declared or (winner is None and final[0] != final[1]):
        return 0
    scores = enumerate(state.score for state in match.states)
    if winner is None:
        return next(move for move, score in scores if score == final)
    return next((move for move, score in scores if score[winner] > final[1 - winner]), 0)


def _different_feats(match: Match) -> list[Feat]:
    """The most striking first, with no two of one kind, and no two that tell of the same turn."""
    winner, starts = match.outcome.winner if match.outcome else None, match.turn_starts
    of_win = (
        set() if winner is None else {deed.kind for deed in match.game.deeds_of_win(match.states, winner)}
    )
    best: dict[str, Feat] = {}
    turns: set[int | None] = set()
    for feat in sorted(feats_of(match), key=lambda feat: (-feat.count / feat.kind.notable, -feat.move)):
        of_one_turn = feat.kind.counting != "total" and feat.kind not in of_win
        turn = bisect_left(starts, feat.move) if of_one_turn else None
        if feat.kind.key not in best and (turn is None or turn not in turns):
            best[feat.kind.key] = feat
            turns.add(turn)
    return list(best.values())


def facts(match: Match, most: int) -> list[Fact]:
    """The most striking feats. Both sides get a mention if they have earned one."""
    ranked = _different_feats(match)
    notable = [feat for feat in ranked if feat.count >= feat.kind.notable]
    chosen = notable[:most] or [feat for feat in ranked if feat.count > 2][:1]
    if rival := next((feat for feat in notable[most:] if all(one.side != feat.side for one in chosen)), None):
        chosen[-1] = rival
    told = [
        Fact(feat.kind.fact.fill(name=team_name(match.seats, feat.side), count=feat.count), feat.side)
        for feat in chosen
    ]
    told.append(Fact(_LENGTH.fill(count=match.turn_count) if match.cursor else _NO_MOVES))
    return told[:most]
