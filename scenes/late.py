"""Modules that the title's first frame does not wait for. A thread imports them once it has been shown.

    if TYPE_CHECKING:
        from game.cpu import worker
    else:
        worker = late.module("game.cpu.worker")

mypy, import-linter and PyInstaller all read the first branch. The module can be used at any time: a use that
comes early waits for the thread. So what runs in every frame of the title asks `pending` first.
"""

import gc
from contextlib import suppress
from importlib import import_module
from threading import Thread
from typing import Any

_names: list[str] = []
_loader: Thread | None = None


class _Module:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        wait()  # two threads that import the same packages can deadlock
        return getattr(import_module(self._name), attribute)


def module(name: str) -> Any:
    _names.append(name)
    return _Module(name)


def load() -> None:
    """Import them all, in the calling thread."""
    gc.disable()  # importing makes many objects and little garbage
    try:
        for name in _names:
            import_module(name)
        gc.freeze()  # or each full collection goes through all the modules, which drops two frames
    finally:
        gc.enable()


def postpone() -> None:
    """They are `pending` from now until the thread that `start` starts has finished."""
    global _loader
    _loader = Thread(target=_load_quietly, name="imports", daemon=True)


def _load_quietly() -> None:
    with suppress(Exception):  # the module's first use raises it again, where it can be reported
        load()


def start() -> None:
    if _loader and not _loader.ident:
        _loader.start()


def pending() -> bool:
    return _loader is not None and (not _loader.ident or _loader.is_alive())


def wait() -> None:
    if _loader:
        start()
        _loader.join()
