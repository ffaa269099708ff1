"""Plays the seats at this machine, and shows the other side's moves."""

from game.match.seats import Seat
from game.net.session import Session
from scenes.boards.board import Board
from scenes.framework.context import Context
from scenes.match.controller import MatchController


class NetworkController(MatchController):
    def __init__(self, session: Session, board: Board, context: Context) -> None:
        self._session = session
        self._seen = self._progress
        super().__init__(session.save, board, context)

    @property
    def _progress(self) -> tuple[int, bool]:
        """After a restart, the move becomes ours with no new step, once the other side has answered."""
        return len(self._session.move_log), self._session.our_move

    @property
    def seat(self) -> Seat | None:
        return self.match.seat if self._session.our_move else None

    @property
    def may_resign(self) -> bool:
        return self._session.can_ask("resign")

    @property
    def can_hint(self) -> bool:
        return False

    def play(self, *moves: str) -> None:
        """Moves chosen for a position that has since gone are dropped."""
        if not self._follow():
            super().play(*moves)

    def undo(self) -> None:
        self._session.ask("undo")

    def resign(self, player: int) -> None:
        self._session.ask("resign")

    def skip(self, timeout: float | None = None) -> None:
        self._follow()
        super().skip(timeout)

    def update(self, seconds: float) -> None:
        self._follow()
        super().update(seconds)

    def _follow(self) -> bool:
        """Whether steps have come that the board has not been told of."""
        changed = self._seen != self._progress
        if changed:
            self._seen = self._progress
            self._interrupt()
        return changed

    def _apply(self, move: str, joined: bool = False) -> None:
        self._session.play(move, joined)
        self._seen = self._progress
