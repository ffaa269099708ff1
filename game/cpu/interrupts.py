"""Starting a process that Ctrl+C does not reach. A terminal sends it to every process of the program."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def sheltered() -> Iterator[None]:
    """A process started in here is deaf to Ctrl+C from its first moment. Our own signals wait until after."""
    waiting: list[int] = []
    try:
        with ExitStack() as undo:
            for number in (signal.SIGINT, signal.SIGTERM):
                handler = signal.signal(number, lambda number, _: waiting.append(number))
                undo.callback(signal.signal, number, handler)
            _deafen_children(undo)
            yield
    finally:
        if waiting:
            signal.raise_signal(waiting[0])


def _deafen_children(undo: ExitStack) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        undo.callback(windll.kernel32.SetConsoleCtrlHandler, None, False)
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # or starting it would lift the mask
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
