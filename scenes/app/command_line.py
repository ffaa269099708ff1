"""Runs what the command line asks for, and reports a failure."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from game.core.errors import PROGRAM, BadInput
from game.storage.crash_log import report_crash
from scenes.app.console import translate_for_dialog
from scenes.app.launch import launch
from scenes.app.signals import Terminated


def _obey(words: Sequence[str]) -> int | None:
    if not words:
        launch()
        return None
    from scenes.app.arguments import build_parser  # its help names the games, so it loads them all

    arguments = build_parser().read(words)
    status: int | None = arguments.run(arguments)
    return status


def run(argv: Sequence[str] | None) -> int:
    """Run the command, and return the exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may lack some of a name's characters
    try:
        return _obey(sys.argv[1:] if argv is None else argv) or 0
    except BadInput as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except Terminated:
        return 143
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return 1
    except Exception as error:
        translate_for_dialog()
        print(f"{PROGRAM}: {report_crash(error)}", file=sys.stderr)
        return 1
