"""The system's own dialog, for errors that no console shows. It needs no window, theme or font of ours."""

import sys
from contextlib import suppress
from textwrap import fill, shorten

from game.core.errors import PROGRAM, sentence
from game.core.i18n import tr, trn
from game.storage.crash_log import log_errors

_TITLE = "Paper Arcade"
_MOST_ERRORS, _LONGEST_ERROR, _COLUMNS = 4, 500, 80
_WINDOWS_ERROR_ICON = 0x10


def show_errors(written: str) -> None:
    """Show the program's own lines in what was written to standard error. A library's warning is not one."""
    prefix = f"{PROGRAM}: "
    if errors := [line.removeprefix(prefix) for line in written.splitlines() if line.startswith(prefix)]:
        paragraphs = [_paragraph(error) for error in errors[:_MOST_ERRORS]]
        if more := len(errors[_MOST_ERRORS:]):
            paragraphs.append(trn("There is {count} more problem.", "There are {count} more problems.", more))
        if log := log_errors(written):
            paragraphs.append(tr("The details are in this file:\n{path}", path=log))
        _show("\n\n".join(paragraphs))


def _paragraph(error: str) -> str:
    """On X11 the dialog does not break lines itself."""
    return fill(shorten(sentence(error), _LONGEST_ERROR, placeholder="..."), _COLUMNS, break_on_hyphens=False)


def _show(message: str) -> None:
    if sys.platform == "win32":  # where it can also say that pygame does not load
        from ctypes import windll

        windll.user32.MessageBoxW(None, message, _TITLE, _WINDOWS_ERROR_ICON)
    else:
        with suppress(ImportError, AttributeError, RuntimeError):  # no pygame-ce, or no display
            import pygame

            pygame.display.message_box(
                _TITLE, message, message_type="error", buttons=(tr("Close"),), escape_button=0
            )
