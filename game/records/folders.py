"""Where the user's matches are. The title looks here before any game's rules are loaded."""

from pathlib import Path

from ..storage.files import home, newest_first


def folder(finished: bool) -> Path:
    """The two are kept apart so that the title screen finds the last unfinished match at once."""
    return home() / "matches" / ("finished" if finished else "unfinished")


def may_have_unfinished() -> bool:
    """Whether there is any file, which need not be one that opens."""
    return bool(newest_first(folder(False)))
