"""Saving a match after every change, without making the window wait for the disk."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from ..core.errors import BadInput, errors_in, os_reason
from ..core.i18n import lazy, tr
from ..match.match import Match
from ..storage.background_writer import BackgroundWriter
from ..storage.files import check_writable, flush_name, move, stamped_name, write_atomic
from . import archive
from .entry import Entry
from .record import Record

MATCH_NOT_SAVED = lazy("The match cannot be saved ({reason}).")


class Save:
    """A match and its file, whose name no other copy of the game knows."""

    def __init__(self, match: Match, name: str = "") -> None:
        self.match = match
        self._folders = {finished: archive.folder(finished) for finished in (False, True)}
        self._path = self._folders[False] / (name or stamped_name())
        if name and (finished := self._folders[True] / name).exists():
            self._path = finished
        self._copy: Path | None = None
        self._record: Record | None = None

    @classmethod
    def resume(cls, entry: Entry) -> Self:
        """Take a match from the archive, under a new name. Raises BadInput, and then changes nothing.

        If another copy of the game is still playing it, that one goes on under the old name.
        """
        save = cls(entry.match())
        with suppress(OSError):  # in a read-only folder the match is played on, and the old file stays
            assert entry.path
            save._path.parent.mkdir(parents=True, exist_ok=True)
            move(entry.path, save._path)
            with errors_in(entry.place):
                save.match = archive.load(save._path)  # the other copy may have moved meanwhile
        save._record = Record.of(save.match)
        return save

    @staticmethod
    def check_copy(path: Path) -> None:
        """A copy may replace only a record. Raises BadInput."""
        with errors_in(str(path)):
            try:
                if path.exists() and not (path.is_file() and path.stat().st_size == 0):
                    with errors_in(tr("it is in the way, and is left as it is")):
                        Record.read(path)
                check_writable(path.parent)
            except OSError as error:
                raise BadInput(_not_written(error)) from None

    def copy_to(self, path: Path) -> None:
        """Keep the record at `path` too, from now on. Raises BadInput."""
        self.check_copy(path)
        self._copy = path.resolve()
        self.write_copy()

    def write_copy(self) -> None:
        """Bring the copy up to date at once, if there is one. Raises BadInput."""
        try:
            if self._copy:
                _write_record(self._copy, Record.of(self.match))
        except OSError as error:
            raise BadInput(f"{self._copy}: {_not_written(error)}") from None

    def restart(self) -> None:
        """Begin the match again. It keeps its file, so no abandoned one is left for Continue."""
        self.match = self.match.restarted()

    @property
    def files(self) -> tuple[Hashable, ...]:
        """As a writer knows them."""
        return (self, self._copy) if self._copy else (self,)

    def keep(self, writer: BackgroundWriter) -> None:
        """Have the match written, if it has changed. One in which nothing has happened gets no file."""
        record = Record.of(self.match)
        begun = self._record or record.moves or record.result
        if begun and (record != self._record or self in writer.failed):
            self._record = record
            writer.submit(MATCH_NOT_SAVED, self, partial(self._write, record))
            if self._copy:
                writer.submit(self._copy.name, self._copy, partial(_write_record, self._copy, record))

    def _write(self, record: Record) -> None:
        """An unfinished match is never in the folder of finished ones, not even for a moment."""
        if not record.result:
            self._move(finished=False)
        _write_record(self._path, record)
        if record.result:
            self._move(finished=True)
            flush_name(self._path)

    def _move(self, finished: bool) -> None:
        path = self._folders[finished] / self._path.name
        if path != self._path:
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                move(self._path, path)
            self._path = path


def _write_record(path: Path, record: Record) -> None:
    finished = record.result is not None
    write_atomic(path, record.indented(), finished)


def _not_written(error: OSError) -> str:
    return tr("it cannot be written ({reason})", reason=os_reason(error))
