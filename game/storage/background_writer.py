"""Writes files in a thread, so that a slow disk costs no frame."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.core.errors import os_reason


class BackgroundWriter:
    """Does its jobs in order. A disk that refuses them is reported once."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._jobs: dict[Hashable, Future[None]] = {}
        self._trouble: list[str] = []
        self._told: set[str] = set()
        self.failed: set[Hashable] = set()
        """The files whose last job failed."""

    def submit(self, what: str, file: Hashable, write: Callable[[], None]) -> None:
        """Queue `write`, in place of any job for the same `file` that has not begun."""
        if earlier := self._jobs.get(file):
            earlier.cancel()
        self._jobs[file] = self._thread.submit(self._attempt, what, file, write)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether every job is done, or has failed, within so many seconds."""
        if self._jobs and wait(self._jobs.values(), seconds).not_done:
            return False
        while self._jobs:
            self._jobs.popitem()[1].result()  # raises a fault of ours
        return True

    def news(self) -> str:
        """A refusal that has not been told yet, or nothing."""
        return self._trouble.pop(0) if self._trouble else ""

    def close(self) -> None:
        self._thread.shutdown()

    def _attempt(self, what: str, file: Hashable, write: Callable[[], None]) -> None:
        try:
            write()
            self.failed.discard(file)
        except OSError as error:
            self.failed.add(file)
            if what not in self._told:
                self._told.add(what)
                self._trouble.append(
                    f"{what} cannot be saved ({os_reason(error)}). You can go on all the same."
                )
