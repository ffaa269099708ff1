"""What the game remembers between launches. docs/files.md describes the file."""

from contextlib import suppress
from itertools import count
from typing import Annotated, Final

import msgspec
from msgspec import Meta

from ..core.errors import BadInput
from ..core.i18n import tr
from ..core.options import Value
from ..storage import json_files
from ..storage.files import MB, home, write_atomic

VERSION = 1
SIZE_LIMIT = MB
DEFAULT_PORT: Final = 47474
LONGEST_NAME: Final = 20
"""Of a player, in characters."""


class Setup(msgspec.Struct):
    """The choices last made on a game's set-up screen."""

    level: str
    seats: list[str]
    options: dict[str, Value] = {}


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


class _Versioned(msgspec.Struct):
    version: int


class Preferences:
    """The stored choices. A file that cannot be used gives the defaults and a `notice`, and is kept."""

    def __init__(self) -> None:
        self._path = home() / "preferences.json"
        self._damaged = self._newer = False
        self.choices = Choices()
        try:
            if self._path.exists():
                self._load(json_files.parse_file(self._path, SIZE_LIMIT))
        except (BadInput, OSError, msgspec.ValidationError):
            self._damaged = True

    def _load(self, table: object) -> None:
        self._newer = msgspec.convert(table, _Versioned).version > VERSION
        if not self._newer:
            self.choices = msgspec.convert(table, Choices)

    @property
    def notice(self) -> str:
        if self._newer:
            return tr("{file} is from a newer version, so the defaults are in use.", file=self._path.name)
        if self._damaged:
            return tr("{file} cannot be read, so the defaults are in use.", file=self._path.name)
        return ""

    def save(self) -> None:
        """Store the choices if the disk allows, with any progress that another copy has stored."""
        if self._newer:
            return
        self.choices.learnt += [key for key in Preferences().choices.learnt if key not in self.choices.learnt]
        with suppress(OSError):
            if self._damaged and self._path.exists():
                spares = (self._path.with_name(f"preferences-damaged-{number}.json") for number in count(1))
                self._path.rename(next(spare for spare in spares if not spare.exists()))
            self._damaged = False
            write_atomic(self._path, json_files.encode(self.choices))
