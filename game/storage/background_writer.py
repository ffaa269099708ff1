"""Writes files in a thread, so that a slow disk costs no frame."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from ..core.errors import os_reason
from ..core.i18n import LazyText, Text, lazy

_FILE_NOT_SAVED = lazy("{name} cannot be saved ({reason}). You can go on all the same.")


class BackgroundWriter:
    """Does its jobs in order. A disk that refuses them is reported once."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._jobs: dict[Hashable, Future[None]] = {}
        self._notices: list[str] = []
        self._reported: set[LazyText] = set()
        self.failed: set[Hashable] = set()
        """The files whose last job failed."""

    def submit(self, failure: Text, file: Hashable, write: Callable[[], None]) -> None:
        """Queue `write`, in place of any job for the same `file` that has not begun.

        `failure` is the notice for a refusal, with the field {reason}; or else the name of the file.
        """
        notice = _FILE_NOT_SAVED.fill(name=failure) if isinstance(failure, str) else failure
        if earlier := self._jobs.get(file):
            earlier.cancel()
        self._jobs[file] = self._thread.submit(self._attempt, notice, file, write)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether every job is done, or has failed, within so many seconds."""
        if self._jobs and wait(self._jobs.values(), seconds).not_done:
            return False
        while self._jobs:
            self._jobs.popitem()[1].result()  # raises any error other than OSError
        return True

    def news(self) -> str:
        """The next notice of a refusal, or nothing."""
        return self._notices.pop(0) if self._notices else ""

    def close(self) -> None:
        self._thread.shutdown()

    def _attempt(self, notice: LazyText, file: Hashable, write: Callable[[], None]) -> None:
        try:
            write()
            self.failed.discard(file)
        except OSError as error:
            self.failed.add(file)
            if notice not in self._reported:
                self._reported.add(notice)
                self._notices.append(str(notice.fill(reason=os_reason(error))))
