"""Starting Master in the background, since that takes many seconds after an install."""

import multiprocessing
import signal
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.process import BaseProcess
from threading import Thread

from ..registry import GAMES, find_game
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
    """For a launcher: compile every Master in a process that then ends, so that no memory stays in use.

    Returns at once. The process is None if none can be started.
    """
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=_prepare_all, name="paper-arcade-cache", daemon=True)
    with suppress(OSError), sheltered():
        process.start()
        return process
    return None


def _prepare_all() -> None:
    """A failure is left for the CPU's process to meet and report."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for game in GAMES:
        _prepare(game, Future())
