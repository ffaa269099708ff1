"""The feats of a match. Each move is looked at once, however often they are asked for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from ..core.feats import Deed, Feat
from ..core.state import State
from .match import Match


class _Log:
    """The deeds of a match's moves, kept up with its play and its undos."""

    def __init__(self, opening: State) -> None:
        self.states = [opening]
        self.deeds: list[tuple[int, Deed]] = []
        """Each with the number of its move."""

    def follow(self, match: Match) -> None:
        states, deeds = self.states, self.deeds
        del states[match.cursor + 1 :]
        while len(states) > 1 and states[-1] is not match.state_after(len(states) - 1):
            states.pop()
        while deeds and deeds[-1][0] >= len(states):
            deeds.pop()
        for move in range(len(states), match.cursor + 1):
            states.append(match.state_after(move))
            deeds += [(move, deed) for deed in match.game.deeds_of_move(states) if deed.size > 0]


_logs: WeakKeyDictionary[Match, _Log] = WeakKeyDictionary()


def feats_of(match: Match) -> list[Feat]:
    """In the order that they were done, and those of the win last. Moves that were played out earn none."""
    log = _logs.setdefault(match, _Log(match.state_after(0)))
    log.follow(match)
    deeds = [(move, deed) for move, deed in log.deeds if not _was_played_out(match, move)]
    if match.outcome and match.outcome.winner is not None:
        deeds += [(match.cursor, deed) for deed in match.game.deeds_of_win(log.states, match.outcome.winner)]
    return list(_counted(deeds))


def best_counts(match: Match, side: int) -> Counter[str]:
    """A side's largest count of each kind of feat, by the kind's key; 0 for any that it has not done."""
    best: Counter[str] = Counter()
    for feat in feats_of(match):
        if feat.side == side:
            best[feat.kind.key] = max(best[feat.kind.key], feat.count)
    return best


def _was_played_out(match: Match, move: int) -> bool:
    """Play it out joins its moves into one undo, and in a game with an endgame nothing else joins any."""
    if not match.game.endgame:
        return False
    return match.history[move - 1].joined or (move < match.cursor and match.history[move].joined)


def _counted(deeds: Iterable[tuple[int, Deed]]) -> Iterator[Feat]:
    latest: dict[tuple[str, int], int] = {}
    for move, (kind, side, size) in deeds:
        before = latest.get((kind.key, side), 0)
        if kind.counting != "record" or size > before:
            count = latest[kind.key, side] = before + size if kind.counting == "total" else size
            yield Feat(kind, side, count, move)
