"""The feats of a match. Each move is looked at once, however often they are asked for."""

from collections import Counter
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from ..core.feats import Deed, Feat
from ..core.state import State
from .match import Match


class _Log:
    """The feats of a match's moves, kept up with its play and its undos."""

    def __init__(self, opening: State) -> None:
        self.states = [opening]
        self.feats: list[Feat] = []
        self._latest: dict[tuple[str, int], int] = {}
        """The last count of each kind and side."""

    def follow(self, match: Match) -> None:
        states = self.states
        del states[match.cursor + 1 :]
        while len(states) > 1 and states[-1] is not match.state_after(len(states) - 1):
            states.pop()
        self._forget_from(len(states))
        for move in range(len(states), match.cursor + 1):
            states.append(match.state_after(move))
            if match.game.endgame and match.history[move - 1].joined:
                # Only Play it out joins moves in such a game, and it made the move before this one too.
                self._forget_from(move - 1)
            else:
                self._add(match.game.deeds_of_move(states), move)

    def _add(self, deeds: Iterable[Deed], move: int) -> None:
        for kind, side, size in deeds:
            before = self._latest.get((kind.key, side), 0)
            if size > (before if kind.counting == "record" else 0):
                count = self._latest[kind.key, side] = before + size if kind.counting == "total" else size
                self.feats.append(Feat(kind, side, count, move))

    def _forget_from(self, move: int) -> None:
        if self.feats and self.feats[-1].move >= move:
            self.feats = [feat for feat in self.feats if feat.move < move]
            self._latest = {(feat.kind.key, feat.side): feat.count for feat in self.feats}


_logs: WeakKeyDictionary[Match, _Log] = WeakKeyDictionary()


def feats_of(match: Match) -> list[Feat]:
    """In the order that they were done, and those of the win last. Moves that were played out earn none."""
    log = _logs.setdefault(match, _Log(match.state_after(0)))
    log.follow(match)
    winner = match.outcome.winner if match.outcome else None
    deeds = () if winner is None else match.game.deeds_of_win(log.states, winner)
    return [*log.feats, *(Feat(kind, side, size, match.cursor) for kind, side, size in deeds)]


def best_counts(match: Match, side: int) -> Counter[str]:
    """A side's largest count of each kind of feat, by the kind's key; 0 for any that it has not done."""
    best: Counter[str] = Counter()
    for feat in feats_of(match):
        if feat.side == side:
            best[feat.kind.key] = max(best[feat.kind.key], feat.count)
    return best
