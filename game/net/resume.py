"""What each side keeps in order to return to a network match. docs/network.md describes the files."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import UNSET, Struct, UnsetType

from ..core.errors import BadInput, errors_in
from ..storage import json_files
from ..storage.files import MB, home, newest_first, read_bytes, stamped_name, write_atomic
from .messages import Key, Request, Role, Step

VERSION = 1
_SIZE_LIMIT = 16 * MB


class Ticket(Struct, kw_only=True, rename={"requests": "wishes", "roll_secret": "throw"}):
    version: int = VERSION
    role: Role
    secret: Key
    """Signs for our seat."""
    their_key: Key
    our_name: str
    their_name: str
    host: str = ""
    port: int
    opening: str
    host_side: Role
    steps: tuple[Step, ...] = ()
    requests: tuple[Request, ...] = ()
    """What we have asked for or agreed to. None is withdrawn, as the other side may have acted on it."""
    roll_secret: Key | None = None
    pick: str | UnsetType = UNSET
    """The guest's team, if they have picked one. It is no part of the opening, which both sides hash."""
    ranks: tuple[int, int] | UnsetType = UNSET
    """As `Player.ranks`, if the guest has any. The opening has the nearest level in their place."""


class _PlayerFile(Struct):
    version: int
    secret: Key


def folder() -> Path:
    return home() / "network"


def store(path: Path, content: Struct) -> None:
    """Raises OSError."""
    home().mkdir(parents=True, exist_ok=True)
    folder().mkdir(mode=0o700, exist_ok=True)
    write_atomic(path, msgspec.json.encode(content), flushed=True)


def load(path: Path) -> Ticket:
    """Raises BadInput."""
    with errors_in(path.name):
        return json_files.decode(read_bytes(path, _SIZE_LIMIT), Ticket, VERSION)


def new_path() -> Path:
    return folder() / "tickets" / stamped_name()


def list_tickets(role: int) -> Iterator[tuple[Path, Ticket]]:
    """The tickets for a role that can be read, the newest first."""
    for name, parent in newest_first(folder() / "tickets"):
        with suppress(BadInput):
            if (ticket := load(parent / name)).role == role:
                yield parent / name, ticket


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def is_recent(path: Path) -> bool:
    """Whether a ticket has changed in the last minute."""
    with suppress(OSError):
        return time.time() - path.stat().st_mtime < 60
    return True


def record_name(ticket: Path, rematches: int) -> str:
    """A match's record is named after its ticket."""
    return f"{ticket.stem}_{rematches:04}.json"


def for_record(record: Path) -> Path | None:
    """The ticket of a saved match, if it has one."""
    path = folder() / "tickets" / f"{record.stem.partition('_')[0]}.json"
    return path if path.is_file() else None


def player_secret() -> bytes:
    """What a guest's keys are made from. If it cannot be kept, a new one serves for this run."""
    path, player = folder() / "player.json", _PlayerFile(VERSION, os.urandom(32))
    with suppress(OSError, BadInput):
        if not path.exists():
            store(path, player)
        player = json_files.decode(read_bytes(path, _SIZE_LIMIT), _PlayerFile, VERSION)
    return player.secret
