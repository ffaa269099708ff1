"""A session's two files: its ticket, and the record of the match being played."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ..records.saving import MATCH_NOT_SAVED, Save
from ..storage.background_writer import BackgroundWriter
from . import resume
from .move_log import MoveLog
from .resume import Ticket


class SessionFiles:
    def __init__(self, path: Path, ticket: Ticket, move_log: MoveLog, writer: BackgroundWriter) -> None:
        self._path, self._ticket, self._move_log, self._writer = path, ticket, move_log, writer
        self.save = self._new_save()
        self.stored = replace(ticket) if path.exists() else None
        """The ticket as it was found on the disk, or last given to the writer."""

    @property
    def ticket_refused(self) -> bool:
        return self._path in self._writer.failed

    @property
    def result_saved(self) -> bool:
        writer, over = self._writer, bool(self._move_log.match.outcome)
        return over and writer.wait(0) and not {self._path, self.save} & writer.failed

    def keep(self) -> None:
        """Have whatever has changed written. A rematch gets a record of its own."""
        if self.save.match is not self._move_log.match:
            self.save = self._new_save()
        if self._ticket != self.stored:
            self.stored = replace(self._ticket)
            self._writer.submit(MATCH_NOT_SAVED, self._path, partial(resume.store, self._path, self.stored))
        self.save.keep(self._writer)

    def remove_ticket(self) -> None:
        self._writer.submit(MATCH_NOT_SAVED, self._path, partial(resume.remove, self._path))

    def _new_save(self) -> Save:
        move_log = self._move_log
        move_log.match.remote = move_log.side_of(1 - self._ticket.role)
        return Save(move_log.match, resume.record_name(self._path, move_log.rematches))
