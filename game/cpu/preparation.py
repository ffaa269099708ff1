"""Starting Master in the background, since that takes many seconds after an install."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import Future
from contextlib import suppress
from importlib.util import find_spec
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from zlib import crc32

from ..core.release import is_bundled
from ..registry import GAMES, find_game
from ..storage.files import cache_home
from .interrupts import sheltered

_preparations: dict[str, Future[None]] = {}


def preparation(game: str) -> Future[None]:
    """The first call begins to prepare a game's Master, in a thread of this process."""
    if game not in _preparations:
        _preparations[game] = future = Future[None]()
        Thread(target=_prepare, args=(game, future), name="prepare-master", daemon=True).start()
    return _preparations[game]


def is_prepared(game: str) -> bool:
    """Whether the preparation has ended, well or badly."""
    return game in _preparations and _preparations[game].done()


def is_cached(game: str) -> bool:
    master = find_game(game).master
    return master is not None and master.is_cached()


def _prepare(game: str, future: Future[None]) -> None:
    try:
        if master := find_game(game).master:
            master.prepare()
    except Exception as error:  # a broken numba can raise anything
        future.set_exception(error)
    else:
        future.set_result(None)


def fill_cache() -> BaseProcess | None:
    """In a bundle's first run, compile every Master in a process that then ends and frees its memory.

    Returns at once. The process is None if there is nothing to do, or none can be started.
    """
    with suppress(OSError):
        if is_bundled() and find_spec("numba") and not _stamp().exists():
            context = multiprocessing.get_context("spawn")
            process = context.Process(target=_prepare_all, args=[_stamp()], name="paper-arcade-cache")
            process.daemon = True
            with sheltered():
                process.start()
            return process
    return None


def _stamp() -> Path:
    """Marks the work as done. Like numba's cache, it holds for one program file in one place."""
    build = f"{sys.executable} {Path(sys.executable).stat().st_mtime}"
    return cache_home() / f"prepared-{crc32(os.fsencode(build)):08x}"


def _prepare_all(stamp: Path) -> None:
    """A failure is left for the CPU's process to meet and report."""
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error):  # the window comes first
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    for game in GAMES:
        _prepare(game, Future())
    with suppress(OSError):
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.touch()
