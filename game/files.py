"""Where the program's and the user's files are, and how they are read and written."""

import codecs
import os
import stat
from pathlib import Path

import platformdirs

from game.errors import BadInput

PROGRAM = Path(__file__).resolve().parent.parent

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def home() -> Path:
    """The folder of the user's preferences and own levels."""
    chosen = os.environ.get("PAPER_ARCADE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("paper-arcade", appauthor=False)


def read_text(path: Path, limit: int) -> str:
    """A text file of at most `limit` bytes, however an editor saved it. Raises BadInput."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput("it is not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"it cannot be read ({error.strerror})") from None
    if len(data) > limit:
        raise BadInput(f"it is larger than the limit of {limit // 1024} KB")
    return _decode(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` in one step, so that a crash leaves the old file or the new. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
