"""A match that is decided before its last move: who has won, who resigns, and who is told."""

from ..core.game import Endgame
from ..core.state import CommonEnding, Outcome, State
from .match import Match
from .naming import named

_GRACE = 4
"""The moves for which a beaten CPU waits, while a person is about to win on the board."""


class Ending:
    """What the game's `Endgame` says of a match as it stands. A resignation does not change that."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._judged: State | None = None
        self._winner: int | None = None
        self._sealed = self._waits = False
        self._waived_at: int | None = None

    @property
    def winner(self) -> int | None:
        """Who has won by the count, while the board still has moves."""
        self._judge()
        return self._winner

    @property
    def sealed(self) -> bool:
        self._judge()
        return self._sealed

    @property
    def can_play_out(self) -> bool:
        """Also after a CPU has resigned, but a person's resignation stands."""
        declared = self._match.declared
        by_cpu = declared and declared.winner is not None and self._cpus_alone(1 - declared.winner)
        return bool(by_cpu or not declared) and self.sealed

    @property
    def lost_by_cpus(self) -> bool:
        return self.winner is not None and self._cpus_alone(1 - self.winner)

    @property
    def resigner(self) -> int | None:
        """The side that should resign now: it has lost, and only CPUs of this machine play for it."""
        return self._beaten_cpus if self._open and not self._waits else None

    @property
    def _beaten_cpus(self) -> int | None:
        loser = None if self.winner is None else 1 - self.winner
        return loser if self.lost_by_cpus and loser != self._match.remote else None

    @property
    def is_news(self) -> bool:
        """Whether the people here should be told that the match is decided, since no CPU here will end it."""
        return self._open and self.winner is not None and self._beaten_cpus is None

    def waive(self) -> None:
        """Play on in a decided match. That holds until an undo goes back to before it was decided."""
        if self.winner is not None:
            self._waived_at = self._match.cursor

    @property
    def _open(self) -> bool:
        self._judge()
        return not self._match.outcome and self._waived_at is None

    def _cpus_alone(self, side: int) -> bool:
        return not any(self._match.seats[seat].human for seat in self._match.seats_of(side))

    def _may_finish(self, winner: int, endgame: Endgame[State]) -> bool:
        """Whether a person is about to win on the board, and has not yet had the moves of grace."""
        match = self._match
        if self._cpus_alone(winner) or not endgame.is_closing_in(match.state, winner):
            return False
        moves = [number for number in range(match.cursor) if match.history[number].player == winner]
        return len(moves) < _GRACE or endgame.winner(match.after(moves[-_GRACE]).state) != winner

    def _judge(self) -> None:
        state, endgame = self._match.state, self._match.game.endgame
        if state is self._judged or not endgame:
            return
        self._judged = state
        self._winner = None if state.outcome else endgame.winner(state)
        self._sealed = not state.outcome and (self._winner is not None or endgame.is_sealed(state))
        self._waits = self._winner is not None and self._may_finish(self._winner, endgame)
        if self._winner is None and self._match.cursor < (self._waived_at or 0):
            self._waived_at = None


def told(match: Match) -> Outcome | None:
    """The result as `explained`, with each side's name in place of its colour where it has one."""
    outcome = explained(match)
    return named(outcome, match.seats) if outcome else None


def explained(match: Match) -> Outcome | None:
    """The result for the screen, where a resignation that the count bears out says so.

    The record keeps the plain one, which is all that the other side of a network match can know.
    """
    declared, endgame = match.declared, match.game.endgame
    resigned = declared and declared.code is CommonEnding.RESIGNED
    if declared and resigned and endgame and endgame.winner(match.state) == declared.winner:
        return Outcome(declared.winner, CommonEnding.OUT_OF_ROOM, declared.facts)
    return match.outcome
