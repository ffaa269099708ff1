"""The logs of what went wrong: a fault in the program itself, and errors that no console showed."""

import traceback
from pathlib import Path

from ..core.errors import one_line
from ..core.i18n import tr
from .files import home, write_atomic

_CRASHES, _ERRORS = "crash.log", "error.log"


def log_path() -> Path:
    return home() / _CRASHES


def report_crash(error: Exception) -> str:
    """Write the traceback to the user's folder, and return the line to show."""
    cause = one_line(f"{type(error).__name__}: {error}")
    if path := _write(_CRASHES, "".join(traceback.format_exception(error))):
        return tr("something went wrong ({cause}); the details are in {path}", cause=cause, path=path)
    return tr("something went wrong ({cause})", cause=cause)


def log_errors(written: str) -> Path | None:
    """The file with the details: the crash's log that the text names, or else one that holds the text."""
    return crashes if str(crashes := log_path()) in written else _write(_ERRORS, written)


def _write(name: str, text: str) -> Path | None:
    try:
        write_atomic(path := home() / name, text.encode(errors="replace"))
    except OSError:
        return None
    return path
