"""Drives the seats at this machine, and follows the others."""

from game.match.seats import Seat
from game.net.session import Session
from scenes.boards.board import Board
from scenes.framework.context import Context
from scenes.match.controller import MatchController


class NetworkController(MatchController):
    def __init__(self, shared: Session, board: Board, context: Context) -> None:
        self._shared = shared
        self._seen = len(shared.move_log)
        super().__init__(shared.save, board, context)

    @property
    def seat(self) -> Seat | None:
        return self.match.seat if self._shared.our_move else None

    @property
    def may_resign(self) -> bool:
        return self._shared.can_ask("resign")

    @property
    def can_hint(self) -> bool:
        return False

    def play(self, *moves: str) -> None:
        """Moves chosen for a position that has since gone are dropped."""
        if not self._follow():
            super().play(*moves)

    def undo(self) -> None:
        self._shared.ask("undo")

    def resign(self, player: int) -> None:
        self._shared.ask("resign")

    def skip(self, patience: float | None = None) -> None:
        self._follow()
        super().skip(patience)

    def update(self, seconds: float) -> None:
        self._follow()
        super().update(seconds)

    def _follow(self) -> bool:
        """Whether steps have come that the board has not been told of."""
        news = self._seen != len(self._shared.move_log)
        if news:
            self._seen = len(self._shared.move_log)
            self._interrupt()
        return news

    def _apply(self, move: str, joined: bool = False) -> None:
        self._shared.play(move, joined)
        self._seen = len(self._shared.move_log)
