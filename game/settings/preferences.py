"""What the game remembers between launches. docs/files.md describes the file."""

from typing import Annotated, Final

import msgspec
from msgspec import Meta

from ..core.options import Value
from ..core.parsing import respelt
from ..match.clock import LONGEST
from ..match.seats import Help, Partners
from ..storage.background_writer import BackgroundWriter
from ..storage.files import home
from .merging import Table, whole
from .shared_file import Layout, SharedFile

VERSION = 1
DEFAULT_PORT: Final = 47474
LONGEST_NAME: Final = 20
"""Of a player, in characters."""

_UNWRITTEN: Final[tuple[tuple[str, object], ...]] = (
    ("profiles", {}),
    ("clocks", {}),
    ("partners", "split"),
    ("game", ""),
)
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

    language: str = ""
    """Its code. One that is not offered, or none, stands for the system's."""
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
    talk: bool = True
    """Whether the ranks say their lines."""
    notation: bool = False
    """Whether turns are listed in notation, and not in sentences."""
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
    """The lessons and puzzles that anybody has done. The progress file says who."""
    offered: list[str] = []
    """The games whose lessons have been offered."""
    window: WindowState | None = None
    profiles: dict[str, Profile] = {}
    """By the person's name."""
    partners: Partners = "split"
    clocks: dict[str, Annotated[int, Meta(ge=0, le=LONGEST)]] = {}
    """By game, the seconds that a side has; 0 for no clock."""
    game: str = ""
    """The one last chosen."""


def _respell(table: Table) -> None:
    if isinstance(table.get("settings"), dict):
        table["settings"] = respelt(table["settings"], Settings.__struct_fields__)


_LAYOUT = Layout(VERSION, {"/setups/*": whole, "/window": whole}, _respell, _UNWRITTEN)


class Preferences(SharedFile[Choices]):
    def __init__(self, writer: BackgroundWriter | None = None) -> None:
        super().__init__(home() / "preferences.json", Choices, _LAYOUT, writer)

    @property
    def choices(self) -> Choices:
        return self.contents
