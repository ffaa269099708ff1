"""What the game remembers between launches. docs/files.md describes the file."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Annotated, Final, NamedTuple

import msgspec
from msgspec import Meta

from ..core.errors import BadInput, quoted
from ..core.i18n import lazy, tr
from ..core.options import Value
from ..core.parsing import respelt
from ..match.seats import Help, Partners
from ..storage import json_files
from ..storage.background_writer import BackgroundWriter
from ..storage.files import MB, home, locked, move, read_bytes, write_atomic
from .merging import Table, merged, salvaged

VERSION = 1
SIZE_LIMIT = MB
DEFAULT_PORT: Final = 47474
LONGEST_NAME: Final = 20
"""Of a player, in characters."""

_NOT_SAVED = lazy("Your settings and progress cannot be saved ({reason}).")
_WHOLE = ("/setups/*", "/window")
_UNWRITTEN: Final[tuple[tuple[str, object], ...]] = (("profiles", {}), ("partners", "split"))
"""Defaults that the first release does not know."""


class Setup(msgspec.Struct):
    """The choices last made on a game's set-up screen."""

    level: str
    seats: list[str]
    options: dict[str, Value] = {}


class Profile(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a person last chose."""

    animal: str = ""
    help: Help = "odds"


class Settings(msgspec.Struct):
    """What the settings screen changes."""

    theme: str = "pencil"
    music: Annotated[int, Meta(ge=1, le=10)] = 6
    music_on: bool = True
    effects: Annotated[int, Meta(ge=1, le=10)] = 10
    effects_on: bool = True
    full_screen: bool = False
    pace: Annotated[int, Meta(ge=50, le=400)] = 100
    """Of animations, in per cent."""
    calm: bool = False
    larger_text: bool = False
    colour_safe: bool = False
    confirm_moves: bool = False
    dead_zone: Annotated[int, Meta(ge=5, le=70)] = 35
    rumble: bool = True
    names: tuple[str, str, str, str] = ("", "", "", "")
    keys: dict[str, str] = {}
    buttons: dict[str, str] = {}
    """For each command that has been rebound, its key or its button."""
    ignored_pads: list[str] = []
    """SDL's GUID for each model."""


class WindowState(msgspec.Struct):
    size: tuple[int, int]
    """In points, when it is neither maximised nor full screen."""
    maximised: bool = False


class Choices(msgspec.Struct):
    version: int = VERSION
    muted: bool = False
    setups: dict[str, Setup] = {}
    name: str = ""
    address: str = ""
    """The last one typed on the network screen."""
    port: int = DEFAULT_PORT
    settings: Settings = msgspec.field(default_factory=Settings)
    learnt: list[str] = []
    """The lessons and puzzles that are done."""
    offered: list[str] = []
    """The games whose lessons have been offered."""
    window: WindowState | None = None
    profiles: dict[str, Profile] = {}
    """By the person's name."""
    partners: Partners = "split"


class _Stored(NamedTuple):
    """What the file holds."""

    table: Table | None = None
    """All that can be used, unknown keys included."""
    bad_keys: Sequence[str] = ()
    unreadable: bool = False
    newer: bool = False


class Preferences:
    """The stored choices. Whatever cannot be used gives its default and a `notice`, and is kept."""

    def __init__(self, writer: BackgroundWriter | None = None) -> None:
        self._path = home() / "preferences.json"
        self._writer = writer
        self._loaded = _read(self._path)
        self.choices = msgspec.convert(self._loaded.table or {}, Choices)
        self._base: Table = _table(self.choices)
        """This copy's choices when it last read or wrote the file. Only what differs is its to store."""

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
        store = partial(self._store, _table(self.choices))
        if self._writer:
            self._writer.submit(_NOT_SAVED, self._path, store, awaited=False)
        else:
            with suppress(OSError):
                store()

    def _store(self, ours: Table) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self._path.parent):
            stored = _read(self._path)
            if stored.newer:
                raise OSError(tr("{file} is from a newer version", file=self._path.name))
            if stored.unreadable:
                move(self._path, self._spare())
            elif stored.bad_keys:
                original = self._path.read_bytes()
                write_atomic(self._spare(original), original, flushed=True)
            table = merged(self._base, ours, stored.table, _WHOLE) if stored.table else ours
            write_atomic(self._path, json_files.encode({"version": VERSION} | table), flushed=True)
        self._base = ours

    def _spare(self, original: bytes | None = None) -> Path:
        """Where to keep a damaged file: a free name, or the one that an earlier attempt gave it."""
        spares = (self._path.with_name(f"preferences-damaged-{number}.json") for number in count(1))
        return next(spare for spare in spares if not spare.exists() or _holds(spare, original))


def _table(choices: Choices) -> Table:
    table: Table = msgspec.to_builtins(choices)
    return dict(item for item in table.items() if item not in _UNWRITTEN)


def _holds(path: Path, data: bytes | None) -> bool:
    with suppress(BadInput):
        return read_bytes(path, SIZE_LIMIT) == data
    return False


def _read(path: Path) -> _Stored:
    try:
        if not path.exists():
            return _Stored()
        table = json_files.parse_file(path, SIZE_LIMIT)
    except (BadInput, OSError):
        return _Stored(unreadable=True)
    if not isinstance(table, dict):
        return _Stored(unreadable=True)
    with suppress(BadInput):  # of two spellings of one key, ours counts
        table = respelt(table, Choices.__struct_fields__)
        if isinstance(table.get("settings"), dict):
            table["settings"] = respelt(table["settings"], Settings.__struct_fields__)
    if isinstance(version := table.get("version"), int) and version > VERSION:
        return _Stored(newer=True)
    return _Stored(*salvaged(table, _valid))


def _valid(table: Table) -> bool:
    try:
        msgspec.convert(table, Choices)
    except msgspec.ValidationError:
        return False
    return True
