"""Ctrl+C and SIGTERM end the program quietly, whenever they come."""

import os
import signal
import sys
from threading import Timer
from traceback import walk_stack
from types import FrameType

GRACE_SECONDS = 5.0
"""For finishing writes and saying goodbye. After that, or at a second signal, the program just ends."""


class Terminated(BaseException):
    """Raised by SIGTERM, as KeyboardInterrupt is by Ctrl+C."""


def stop_on(number: signal.Signals) -> None:
    """Have the signal unwind the program, unless whoever started it has said to ignore that signal."""
    if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
        signal.signal(number, _stop)


def _stop(number: int, frame: FrameType | None) -> None:
    def end(*_: object) -> None:
        os._exit(128 + number)

    if any(one.f_code.co_filename.startswith("<frozen importlib") for one, _ in walk_stack(frame)):
        end()  # a library that is being imported would swallow the exception, or report itself broken
    signal.signal(number, end)
    sys.unraisablehook = end  # in a finaliser or at exit, the exception would be printed and dropped
    timer = Timer(GRACE_SECONDS, end)
    timer.daemon = True
    timer.start()
    raise KeyboardInterrupt if number == signal.SIGINT else Terminated
