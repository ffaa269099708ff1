"""How a rank takes the play: what has just happened to it, and whether it says so."""

from collections import Counter
from typing import NamedTuple

from ..core.i18n import LazyText, Text
from ..core.opponents import OPPONENTS
from .feats import feats_of
from .match import Match
from .voices import VOICES, Occasion

_QUIET_TURNS = 8
"""After a line, so many turns pass before the next, unless a goal is scored."""
_GOALS = (Occasion.SCORED, Occasion.CONCEDED)


class Reaction(NamedTuple):
    occasion: Occasion
    line: Text = ""
    """Nothing if it only makes a face."""


def last_words(match: Match, seat: int) -> Text:
    """What a seat says when the match is over; nothing unless it is a rank that a person has played."""
    return _line(match, seat, _result(match, seat % 2)) if match.outcome and _talks(match, seat) else ""


def _talks(match: Match, seat: int) -> bool:
    rivals = match.seats[1 - seat % 2 :: 2]
    return match.seats[seat].kind in OPPONENTS and any(rival.human for rival in rivals)


def _result(match: Match, side: int) -> Occasion:
    assert match.outcome
    winner = match.outcome.winner
    return Occasion.DRAWN if winner is None else Occasion.WON if winner == side else Occasion.LOST


def _line(match: Match, seat: int, occasion: Occasion, times_said: int = 0) -> LazyText:
    """The lines take turns. A rematch has the next seed, so it begins with another."""
    lines = VOICES[OPPONENTS[match.seats[seat].kind].animal][occasion]
    return lines[(match.seed + times_said) % len(lines)]


class Reactions:
    """Those of the rank in one seat. Each lasts until the other side has played a turn."""

    def __init__(self, match: Match, seat: int) -> None:
        self.match, self._seat, self._side = match, seat, seat % 2
        self._said: Counter[Occasion] = Counter()
        self._seen, self._state = match.cursor, match.state
        self._spoke_at = self._reacted_at = match.turn_count
        self.current: Reaction | None = None
        if _talks(match, seat) and not match.outcome:
            self.current = Reaction(Occasion.GREETING, _line(match, seat, Occasion.GREETING))

    def follow(self) -> None:
        """Take in the match as it now stands. Call this only once all of that has been shown."""
        match = self.match
        if match.outcome:
            self.current = Reaction(_result(match, self._side), last_words(match, self._seat))
        elif self._was_taken_back():
            self.current, self._spoke_at = None, min(self._spoke_at, match.turn_count)
        elif match.cursor > self._seen:
            if self._has_been_answered():
                self.current = None
            if occasion := self._occasion():
                self._react(occasion)
        self._seen, self._state = match.cursor, match.state

    def _was_taken_back(self) -> bool:
        ended = self.current and self.current.occasion in (Occasion.WON, Occasion.LOST, Occasion.DRAWN)
        rewound = self.match.cursor < self._seen or self.match.state_after(self._seen) is not self._state
        return bool(ended) or rewound

    def _has_been_answered(self) -> bool:
        match, rival = self.match, 1 - self._side
        moves = match.history[self._seen : match.cursor]
        return match.state.player != rival and any(
            move.player == rival and move.turn > self._reacted_at for move in moves
        )

    def _occasion(self) -> Occasion | None:
        match, side, before = self.match, self._side, self._state
        for scorer, occasion in zip((side, 1 - side), _GOALS, strict=True):
            if match.state.score[scorer] > before.score[scorer]:
                return occasion
        if match.game.in_danger(match.state, side) and not match.game.in_danger(before, side):
            return Occasion.IN_TROUBLE
        for feat in reversed(feats_of(match)):
            if feat.move > self._seen and feat.count >= feat.kind.notable:
                return Occasion.OWN_FEAT if feat.side == side else Occasion.THEIR_FEAT
        return None

    def _react(self, occasion: Occasion) -> None:
        match, turn = self.match, self.match.turn_count
        if _talks(match, self._seat) and (occasion in _GOALS or turn - self._spoke_at >= _QUIET_TURNS):
            self.current = Reaction(occasion, _line(match, self._seat, occasion, self._said[occasion]))
            self._said[occasion] += 1
            self._spoke_at = self._reacted_at = turn
        elif not (self.current and self.current.line):  # or the line would go before it is read
            self.current, self._reacted_at = Reaction(occasion), turn
