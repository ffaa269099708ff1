"""The standard streams of a program that may have been started from an icon, with nobody to read them."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from io import StringIO
from pathlib import Path
from typing import TextIO

_PARENT_PROCESS = -1
_DESKTOP_DRIVERS = {"", "windows", "cocoa", "x11", "wayland"}


class _Transcript(StringIO):
    """Keeps what is written, and passes it on."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        with suppress(OSError):  # whatever started the program may have gone
            self._stream.write(text)
        return super().write(text)


@contextmanager
def standard_streams(words: Sequence[str]) -> Iterator[None]:
    """Make sure that all three exist. Errors that nobody would read are shown in a dialog at the end."""
    _borrow_console()
    unread = sys.stderr is None or _started_from_icon(words)
    _open_missing(os.devnull, os.devnull)
    if not unread or not _has_desktop():
        yield
        return
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with redirect_stderr(transcript := _Transcript(sys.stderr)):
        try:
            yield
        finally:
            if written := transcript.getvalue():
                from scenes.app.error_dialog import show_errors

                translate_for_dialog()
                show_errors(written)


def translate_for_dialog() -> None:
    """A console gets English, but a dialog the player's language, even with no window open."""
    if isinstance(sys.stderr, _Transcript):
        with suppress(Exception):  # what is being reported may be that these do not work
            from game.settings.languages import use_language
            from game.settings.preferences import Preferences
            from scenes.framework.language import language_for

            use_language(language_for(Preferences().choices.settings))


def _borrow_console() -> None:
    """Windows gives a windowed program only the streams that were redirected, even from a command prompt."""
    if sys.platform == "win32" and None in (sys.stdin, sys.stdout, sys.stderr):
        from ctypes import windll

        if windll.kernel32.AttachConsole(_PARENT_PROCESS):
            with suppress(OSError):
                _open_missing("CONIN$", "CONOUT$")


def _open_missing(source: str, target: str) -> None:
    for name, device, mode in (("stdin", source, "r"), ("stdout", target, "w"), ("stderr", target, "w")):
        if getattr(sys, name) is None:
            stream = open(device, mode, buffering=1, encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
            setattr(sys, name, stream)


def _started_from_icon(words: Sequence[str]) -> bool:
    """A menu passes nothing or whole paths. Any other command may be a script's, which must not wait."""
    files = words[1:] if words and words[0] == "open" else words
    return not sys.stderr.isatty() and all(Path(file).is_absolute() for file in files)


def _has_desktop() -> bool:
    """SDL would show a dialog even when it has been told to show no window."""
    return os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")[0] in _DESKTOP_DRIVERS
