"""What a host and a guest have in common."""

from abc import ABC, abstractmethod
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from game.records.saving import Save
from game.storage.background_writer import BackgroundWriter

if TYPE_CHECKING:  # local play does not load the network
    from game.net.session import Session

LINGER_SECONDS = 30.0
"""How long a side that would leave a finished match waits for the other to fetch its end."""

_FAREWELL_SECONDS = 3.0


class Peer(ABC):
    """One machine's end of a network match, through every link that it takes."""

    def __init__(self, writer: BackgroundWriter) -> None:
        self.writer = writer
        self.shared: Session | None = None
        self.failure = ""
        """Why it has given up, if it has."""
        self.news: list[str] = []
        self.closed = False
        self.copied: Save | None = None
        self._copy: Path | None = None
        self._last_connected = self._last_playing = monotonic()

    def copy_to(self, path: Path) -> None:
        """Keep the match's record at `path` too, once there is a match. Raises BadInput."""
        Save.check_copy(path)
        self._copy = path
        if self.shared:
            self._begin(self.shared)

    @property
    def connected(self) -> bool:
        return bool(self.shared and self.shared.link)

    @property
    def seconds_apart(self) -> float:
        return monotonic() - self._last_connected if self.shared else 0

    @property
    def may_leave(self) -> bool:
        """Whether the match is over, and the other side knows it or has had its time to learn it."""
        if not (shared := self.shared) or not shared.match.outcome:
            return False
        if shared.quiet and shared.confirmed == len(shared.move_log):
            return True
        patience = _FAREWELL_SECONDS if shared.theirs == len(shared.move_log) else LINGER_SECONDS
        return monotonic() - self._last_playing > patience

    def prepare(self) -> None:  # noqa: B027 (a host has nothing to do)
        """What the command line does before it opens the window. Raises BadInput."""

    def tick(self) -> None:
        if self.failure or self.closed:
            return
        self._work()
        if self.connected or not self.shared:
            self._last_connected = monotonic()
        if not (self.shared and self.shared.match.outcome):
            self._last_playing = monotonic()
        if self.shared:
            self.shared.send()

    def close(self) -> None:
        if self.shared and not self.closed:
            self.shared.close()
        self.closed = True

    def _begin(self, shared: "Session") -> None:
        self.shared = shared
        if self._copy:
            shared.save.copy_to(self._copy)
            self.copied = shared.save

    @abstractmethod
    def _work(self) -> None:
        """Make and mend the link, and read from it."""
