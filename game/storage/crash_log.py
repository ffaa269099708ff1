"""A fault in the program itself: one line for the player, and the traceback in a file."""

import traceback

from game.core.errors import one_line
from game.storage.files import home, write_atomic


def report_crash(error: Exception) -> str:
    """Write the traceback to the user's folder, and return the line to show."""
    line = one_line(f"something went wrong ({type(error).__name__}: {error})")
    path = home() / "crash.log"
    try:
        write_atomic(path, "".join(traceback.format_exception(error)).encode(errors="replace"))
    except OSError:
        return line
    return f"{line}; the details are in {path}"
