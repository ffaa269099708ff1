"""A versioned JSON file that several copies of the game change, and of which nothing is ever thrown away."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec

from ..core.errors import BadInput, quoted
from ..core.i18n import lazy, tr
from ..core.parsing import respelt
from ..storage import json_files
from ..storage.background_writer import BackgroundWriter
from ..storage.files import MB, locked, move, read_bytes, write_atomic
from .merging import Rules, Table, merged, salvaged

T = TypeVar("T", bound=msgspec.Struct)

SIZE_LIMIT = MB
_NOT_SAVED = lazy("Your settings and progress cannot be saved ({reason}).")


class Layout(NamedTuple):
    version: int
    rules: Rules
    """For the values that `merged` would not join rightly."""
    respell: Callable[[Table], None]
    """Mends the spelling of the keys in the inner tables. May raise BadInput."""
    unwritten: Sequence[tuple[str, object]] = ()
    """Keys that are left out while they have these values."""


class _Stored(NamedTuple):
    """What the file holds."""

    table: Table | None = None
    """All that can be used, unknown keys included."""
    bad_keys: Sequence[str] = ()
    unreadable: bool = False
    newer: bool = False


class SharedFile(Generic[T]):
    """Whatever cannot be used gives its default and a `notice`, and is kept."""

    def __init__(self, path: Path, kind: type[T], layout: Layout, writer: BackgroundWriter | None) -> None:
        self._path, self._kind, self._layout, self._writer = path, kind, layout, writer
        self._loaded = self._read()
        self.contents = msgspec.convert(self._loaded.table or {}, kind)
        self._base = self._table()
        """This copy's contents when it last read or wrote the file. Only what differs is its to store."""

    @property
    def notice(self) -> str:
        file, keys = self._path.name, self._loaded.bad_keys
        if self._loaded.newer:
            words = lazy("{file} is from a newer version. The defaults are in use, and no change is stored.")
        elif self._loaded.unreadable:
            words = lazy("{file} cannot be read, so the defaults are in use.")
        elif keys:
            words = lazy("In {file}, {keys} cannot be read. Everything else is kept.")
        else:
            return ""
        return str(words.fill(file=file, keys=tr(", ").join(map(quoted, keys[:3])) + "…" * (len(keys) > 3)))

    def save(self) -> None:
        """Store what has changed: by the writer, or without one at once, if the disk allows."""
        if self._loaded.newer:
            return
        store = partial(self._store, self._table())
        if self._writer:
            self._writer.submit(_NOT_SAVED, self._path, store, awaited=False)
        else:
            with suppress(OSError):
                store()

    def _table(self) -> Table:
        table: Table = msgspec.to_builtins(self.contents)
        return dict(item for item in table.items() if item not in self._layout.unwritten)

    def _store(self, ours: Table) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self._path.parent):
            stored = self._read()
            if stored.newer:
                raise OSError(tr("{file} is from a newer version", file=self._path.name))
            if stored.unreadable:
                move(self._path, self._spare())
            elif stored.bad_keys:
                original = self._path.read_bytes()
                write_atomic(self._spare(original), original, flushed=True)
            table = merged(self._base, ours, stored.table, self._layout.rules) if stored.table else ours
            data = json_files.encode({"version": self._layout.version} | table)
            write_atomic(self._path, data, flushed=True)
        self._base = ours

    def _spare(self, original: bytes | None = None) -> Path:
        """Where to keep a damaged file: a free name, or the one that an earlier attempt gave it."""
        spares = (self._path.with_stem(f"{self._path.stem}-damaged-{number}") for number in count(1))
        return next(spare for spare in spares if not spare.exists() or _holds(spare, original))

    def _read(self) -> _Stored:
        try:
            if not self._path.exists():
                return _Stored()
            table = json_files.parse_file(self._path, SIZE_LIMIT)
        except (BadInput, OSError):
            return _Stored(unreadable=True)
        if not isinstance(table, dict):
            return _Stored(unreadable=True)
        with suppress(BadInput):  # of two spellings of one key, ours counts
            table = respelt(table, self._kind.__struct_fields__)
            self._layout.respell(table)
        if isinstance(version := table.get("version"), int) and version > self._layout.version:
            return _Stored(newer=True)
        return _Stored(*salvaged(table, self._valid))

    def _valid(self, table: Table) -> bool:
        try:
            msgspec.convert(table, self._kind)
        except msgspec.ValidationError:
            return False
        return True


def _holds(path: Path, data: bytes | None) -> bool:
    with suppress(BadInput):
        return read_bytes(path, SIZE_LIMIT) == data
    return False
