"""A fault in the program itself: one line for the player, and the traceback in a file."""

import traceback

from ..core.errors import one_line
from ..core.i18n import tr
from .files import home, write_atomic


def report_crash(error: Exception) -> str:
    """Write the traceback to the user's folder, and return the line to show."""
    cause, path = one_line(f"{type(error).__name__}: {error}"), home() / "crash.log"
    try:
        write_atomic(path, "".join(traceback.format_exception(error)).encode(errors="replace"))
    except OSError:
        return tr("something went wrong ({cause})", cause=cause)
    return tr("something went wrong ({cause}); the details are in {path}", cause=cause, path=path)
