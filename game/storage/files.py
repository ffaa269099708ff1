"""Where the program's and the user's files are, and how they are read and written."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import cache, partial
from io import FileIO
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

import platformdirs

from ..core.errors import BadInput, os_reason
from ..core.i18n import tr

T = TypeVar("T")

INSTALL_DIR = Path(__file__).resolve().parents[2]
KB, MB = 1024, 1024 * 1024

_PART = ".part"
_ABANDONED_SECONDS = 60
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (*range(1250, 1257), 1258, 874, 932, 949)),
    *("gb18030", "big5"),
)
"""Unicode and Windows's code pages. Baltic (1257) and rarer ones make chardet misread more Western text."""


def home() -> Path:
    """The folder of the user's preferences, matches and own levels."""
    chosen = os.environ.get("PAPER_ARCADE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("paper-arcade", appauthor=False)


def cache_home() -> Path:
    """For what can be made again."""
    return platformdirs.user_cache_path("paper-arcade", appauthor=False)


def read_bytes(path: Path, limit: int) -> bytes:
    """A file of at most `limit` bytes. Raises BadInput."""
    try:
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise BadInput(tr("it is not a file"))
        check_size(status.st_size, limit)
        # On Windows a buffer of the whole limit is slow to make, and so is each call to the system.
        with _open(path) as file:
            data = file.read(status.st_size + 1)
            while len(data) != status.st_size and (more := file.read(limit + 1 - len(data))):
                data += more
    except OSError as error:
        raise BadInput(tr("it cannot be read ({reason})", reason=os_reason(error))) from None
    check_size(len(data), limit)
    return data


def _open(path: Path) -> FileIO:
    """Windows refuses for the moment in which a file is being replaced."""

    def attempt() -> FileIO:
        return path.open("rb", buffering=0)

    return _patiently(attempt, PermissionError) if sys.platform == "win32" else attempt()


def read_text(path: Path, limit: int) -> str:
    """A text file of at most `limit` bytes, however an editor saved it. Raises BadInput."""
    data = read_bytes(path, limit)
    shipped = any(path.is_relative_to(INSTALL_DIR / folder) for folder in ("levels", "assets"))
    return with_plain_line_ends(data.decode(errors="replace")) if shipped else to_text(data)


def to_text(data: bytes) -> str:
    """Bytes that a person saved, in any encoding."""
    import chardet  # late, since its first use takes 0.1 s and 30 MB

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
    return with_plain_line_ends(data.decode(found["encoding"] or "utf-8", errors="replace"))


def check_size(size: int, limit: int) -> None:
    if size > limit >= MB:
        raise BadInput(tr("it is larger than the limit of {limit} MB", limit=limit // MB))
    if size > limit:
        raise BadInput(tr("it is larger than the limit of {limit} KB", limit=limit // KB))


def with_plain_line_ends(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomic(path: Path, data: bytes, flushed: bool = False) -> None:
    """Replace `path` in one step, so that a crash leaves the old file or the new. Raises OSError.

    A file that is `flushed` survives a power cut too.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    part = _part_in(path.parent)
    try:
        part.write_bytes(data)
        if flushed:
            _flush_file(part)
        move(part, path)
    finally:
        part.unlink(missing_ok=True)
    if flushed:
        flush_name(path)


def check_writable(folder: Path) -> None:
    """Raises OSError. `tempfile` would go on trying names for ever in a protected folder on Windows."""
    folder.mkdir(parents=True, exist_ok=True)
    (part := _part_in(folder)).touch()
    with suppress(OSError):
        part.unlink()


def _part_in(folder: Path) -> Path:
    return folder / f".{os.urandom(8).hex()}{_PART}"


def move(source: Path, target: Path) -> None:
    """Rename a file, over any other. Raises OSError.

    Windows refuses while a virus scanner or another reader has either file open, so a refusal is waited out.
    """
    _patiently(partial(source.replace, target), PermissionError)


def _patiently(do: Callable[[], T], refusal: type[OSError]) -> T:
    for pause in _PAUSES:
        with suppress(refusal):
            return do()
        time.sleep(pause)
    return do()


def save_file(path: Path, data: bytes) -> None:
    """As `write_atomic`, but raises BadInput."""
    try:
        write_atomic(path, data)
    except OSError as error:
        raise BadInput(tr("it cannot be saved ({reason})", reason=os_reason(error))) from None


def flush(path: Path) -> None:
    """Have a file that is written survive a power cut. Raises OSError."""
    _flush_file(path)
    flush_name(path)


def flush_name(path: Path) -> None:
    """Have a file's place survive a power cut: its name, and those of the folders that may be new."""
    _flush_folder(path.parent)
    for folder in path.parents[:3]:
        _flush_name_once(folder)


@cache
def _flush_name_once(folder: Path) -> None:
    _flush_folder(folder.parent)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot
        _sync(folder, os.O_RDONLY)


def _flush_file(path: Path) -> None:
    try:
        _sync(path, os.O_WRONLY)
    except OSError as error:  # some file systems cannot flush, and some admit only now that they are full
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EIO):
            raise


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out meanwhile, if the system can. Raises OSError if one stays in."""
    with ExitStack() as undo:
        try:
            _patiently(partial(_lock, folder, undo), BlockingIOError)
        except BlockingIOError:
            raise OSError(tr("another copy of the game is saving")) from None
        except OSError:  # a file system without locks
            pass
        yield


def _lock(folder: Path, undo: ExitStack) -> None:
    """Raises BlockingIOError if the lock is taken. Windows cannot lock a folder, so it locks a file in it."""
    if sys.platform == "win32":
        import msvcrt

        undo.callback(os.close, descriptor := os.open(folder / ".lock", os.O_RDWR | os.O_CREAT))
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Windows says EACCES for a lock that is taken, and wine gives no code
            raise (error if error.errno == errno.EINVAL else BlockingIOError()) from None
        undo.callback(msvcrt.locking, descriptor, msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        undo.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def legible(name: str) -> str:
    """A file's name as text that can be stored and sent. One that is not UTF-8 is read as Western."""
    if not re.search("[\ud800-\udfff]", name):
        return name
    try:
        return os.fsencode(name).decode()
    except UnicodeError:
        return os.fsencode(name).decode("cp1252", "backslashreplace")


def stamped_name() -> str:
    """A name for a JSON file that no other has, and that sorts after those made earlier."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{os.urandom(3).hex()}.json"


def newest_first(*folders: Path) -> list[tuple[str, Path]]:
    """The names of the JSON files in these folders, each with its folder. Removes old `.part` files."""
    found = []
    for folder in folders:
        with suppress(OSError):
            for name in os.listdir(folder):  # noqa: PTH208 (a Path for each of thousands is slow)
                if name.endswith(_PART):
                    _remove_if_abandoned(folder / name)
                elif name.lower().endswith(".json") and not name.startswith("."):
                    found.append((name, folder))
    return sorted(found, reverse=True)


def _remove_if_abandoned(part: Path) -> None:
    with suppress(OSError):
        if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
            part.unlink()


def file_stem(title: str) -> str:
    """A harmless file name for a title: its letters and digits, joined by hyphens."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:50].strip("-") or "untitled"
    # Windows takes these names for devices.
    return f"{stem}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem


def unused(path: Path) -> Path:
    """`path`, or if it is taken, the first free one with a number added."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in chain([path], numbered) if not os.path.lexists(free))
