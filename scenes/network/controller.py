"""Plays the seats at this machine, and shows the other side's moves."""

from msgspec.structs import replace

from game.match.play_out import PlayOut
from game.match.seats import Seat
from game.net.session import Session
from game.settings.profiles import recalled
from scenes.boards.board import Board
from scenes.framework.context import Context
from scenes.match.controller import MatchController


class NetworkController(MatchController):
    def __init__(self, session: Session, board: Board, context: Context) -> None:
        self._session = session
        self._seen = self._progress
        for number in session.match.people:  # a help stays at this machine, so it is not in the opening
            seat = session.match.seats[number]
            session.match.change_seat(
                number, replace(seat, help=recalled(context.preferences.choices, seat).help)
            )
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
        return self._session.requests.can_ask("resign")

    @property
    def can_hint(self) -> bool:
        return False

    @property
    def can_play_out(self) -> bool:
        return super().can_play_out and self._shown is self.match and not self._session.play_out.we_ask

    @property
    def announces(self) -> bool:
        """The other side's CPU is about to resign, unless it is the first release's."""
        return super().announces and not (self.ending.lost_by_cpus and self._session.play_out.understood)

    def play(self, *moves: str) -> None:
        """Moves chosen for a position that has since gone are dropped."""
        if not self._follow():
            super().play(*moves)

    def undo(self) -> None:
        self._session.requests.ask("undo")

    def resign(self, player: int) -> None:
        self._session.requests.ask("resign")

    def play_out(self) -> None:
        """A resignation that both sides have saved stands, so after one the rest is only shown."""
        if self.can_play_out and self.match.declared:
            self._shown = self.match.played_on(self.match.seats, self.match.seed)
            self._begin_playing_out()
        elif self.can_play_out:
            self.ending.waive()
            self._session.play_out.wish()

    def stop_playing_out(self) -> None:
        self._session.play_out.stop()
        self._shown = self.match
        super().stop_playing_out()

    def skip(self, timeout: float | None = None) -> None:
        self._follow()
        super().skip(timeout)

    def update(self, seconds: float) -> None:
        self._follow()
        if not self.match.outcome:
            self._keep_to_agreement()
        super().update(seconds)

    def _keep_to_agreement(self) -> None:
        """CPUs agree to play a match out, and nobody is asked about a position that is not sealed."""
        agreement = self._session.play_out
        if agreement.they_ask and not self.ending.sealed:
            agreement.decline()
        elif agreement.they_ask and not self.match.people:
            agreement.wish()
        if self.playing_out and not agreement.running:
            super().stop_playing_out()
        elif agreement.running and not self.playing_out and self.ending.sealed:
            self._begin_playing_out()
        elif agreement.running and not self.playing_out:
            agreement.stop()

    def _play_out(self, play_out: PlayOut, seconds: float) -> None:
        super()._play_out(play_out, seconds)
        if not self.playing_out:
            self._session.play_out.stop()

    def _play_out_move(self, move: str, joined: bool) -> bool:
        """The protocol joins no moves of different sides."""
        if self._shown is not self.match:
            self._shown.play(move)
        elif self._session.our_move:
            self._apply(move)
        else:
            return False
        return True

    def _follow(self) -> bool:
        """Whether steps have come that the board has not been told of."""
        changed = self._seen != self._progress
        if changed:
            if self._shown is not self.match:
                self.stop_playing_out()
            self._seen = self._progress
            self._interrupt()
        return changed

    def _apply(self, move: str, joined: bool = False) -> None:
        self._session.play(move, joined)
        self._seen = self._progress
