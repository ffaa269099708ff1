"""What a host and a guest have in common."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.i18n import tr
from ..records.saving import Save
from ..storage.background_writer import BackgroundWriter
from . import clock

if TYPE_CHECKING:  # local play does not load the network
    from .session import Session

LINGER_SECONDS = 30.0
"""How long a side that would leave a finished match waits for the other to fetch its end."""

_LAST_ACK_SECONDS = 3.0


class Peer(ABC):
    """One machine's end of a network match, which outlasts any one connection."""

    def __init__(self, writer: BackgroundWriter) -> None:
        self.writer = writer
        self.session: Session | None = None
        self.failure = ""
        """Why it has given up, if it has."""
        self.notice = ""
        self.closed = False
        self.copied: Save | None = None
        self._copy: Path | None = None
        self._last_connected = self._last_playing = self._last_saved = clock.now()

    def copy_to(self, path: Path) -> None:
        """Keep the match's record at `path` too, once there is a match. Raises BadInput."""
        Save.check_copy(path)
        self._copy = path
        if self.session:
            self._begin(self.session)

    @property
    def connected(self) -> bool:
        return bool(self.session and self.session.connection)

    @property
    def seconds_disconnected(self) -> float:
        return clock.now() - self._last_connected if self.session else 0

    @property
    def seconds_unsaved(self) -> float:
        return clock.now() - self._last_saved

    @property
    def may_leave(self) -> bool:
        """Whether the match is over, and the other side knows it or has had its time to learn it."""
        if not (session := self.session) or not session.match.outcome:
            return False
        if session.all_sent and session.acked_count == len(session.move_log):
            return True
        timeout = _LAST_ACK_SECONDS if session.their_count == len(session.move_log) else LINGER_SECONDS
        return clock.now() - self._last_playing > timeout

    def tick(self) -> None:
        if self.failure or self.closed:
            return
        self._work()
        if self.connected or not self.session:
            self._last_connected = clock.now()
        if not (self.session and self.session.match.outcome):
            self._last_playing = clock.now()
        if not (self.session and self.session.unsaved):
            self._last_saved = clock.now()
        if self.session:
            self.session.send()
        if self.session and self.session.roll_lost:
            self.failure = tr("your last roll was not saved on this machine, and a die is never rolled twice")

    def close(self) -> None:
        if self.session and not self.closed:
            self.session.close()
        self.closed = True

    def _begin(self, session: "Session") -> None:
        self.session = session
        if self._copy:
            session.save.copy_to(self._copy)
            self.copied = session.save

    @abstractmethod
    def _work(self) -> None:
        """Connect or reconnect, and read what has come."""
