"""Writes files in a thread, so that a slow disk costs no frame, and tries again what the disk refuses."""

from collections.abc import Callable, Collection, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Timer
from typing import NamedTuple

from ..core.errors import os_reason
from ..core.i18n import LazyText, Text, lazy, tr

RETRY_SECONDS = 2.0
_FILE_NOT_SAVED = lazy("{name} cannot be saved ({reason}).")


class _Job(NamedTuple):
    notice: LazyText
    write: Callable[[], None]
    reason: str = ""

    @property
    def loss(self) -> str:
        return str(self.notice.fill(reason=self.reason))


class BackgroundWriter:
    """Does its jobs in order. One that the disk refuses is reported once, and kept until it succeeds."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._jobs: dict[Hashable, Future[None]] = {}
        self._unawaited: set[Hashable] = set()
        self._refused: dict[Hashable, _Job] = {}
        self._timer: Timer | None = None
        self._notices: list[str] = []
        self._reported: set[LazyText] = set()

    @property
    def failed(self) -> set[Hashable]:
        """The files whose last job has failed, and has not succeeded since."""
        return set(self._refused.copy())

    def losses(self, files: Collection[Hashable] | None = None) -> str:
        """A sentence for each kind of thing that is `failed`, of all files or of these."""
        jobs = (job for file, job in self._refused.copy().items() if files is None or file in files)
        return " ".join(dict.fromkeys(job.loss for job in jobs))

    def submit(self, failure: Text, file: Hashable, write: Callable[[], None], awaited: bool = True) -> None:
        """Queue `write`, in place of any job for the same `file` that has not begun or has failed.

        `failure` is the notice for a refusal, with the field {reason}; or else the name of the file.
        `wait` passes over a job that is not `awaited`.
        """
        if not awaited:
            self._unawaited.add(file)
        notice = _FILE_NOT_SAVED.fill(name=failure) if isinstance(failure, str) else failure
        if earlier := self._jobs.get(file):
            earlier.cancel()
        self._jobs[file] = self._thread.submit(self._attempt, file, _Job(notice, write))

    def wait(self, seconds: float | None = None) -> bool:
        """Whether every job is done, or has failed, within so many seconds."""
        jobs = {file: job for file, job in self._jobs.items() if file not in self._unawaited or job.done()}
        if jobs and wait(jobs.values(), seconds).not_done:
            return False
        for file in jobs:
            self._jobs.pop(file).result()  # raises any error other than OSError
        return True

    def retry(self) -> bool:
        """Finish every job, and try the failed ones again at once. Whether everything is saved."""
        wait(self._jobs.values())
        self.wait()
        if self._refused:
            self._thread.submit(self._attempt_refused).result()
        return not self._refused

    def news(self) -> str:
        """The next notice of a refusal, or nothing."""
        return self._notices.pop(0) if self._notices else ""

    def close(self) -> None:
        """Finish every job, and try the failed ones for the last time."""
        with suppress(RuntimeError):  # it is closed already
            self._thread.submit(self._attempt_refused)
        self._thread.shutdown()
        if self._timer:
            self._timer.cancel()

    def _attempt(self, file: Hashable, job: _Job) -> None:
        try:
            job.write()
        except OSError as error:
            self._refuse(file, job._replace(reason=os_reason(error)))
        else:
            if self._refused.pop(file, None) and not self._refused:
                self._reported.clear()

    def _attempt_refused(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        for file, job in list(self._refused.items()):
            self._attempt(file, job)

    def _refuse(self, file: Hashable, job: _Job) -> None:
        self._refused[file] = job
        if job.notice not in self._reported:
            self._reported.add(job.notice)
            self._notices.append(f"{job.loss} " + tr("The game will keep trying."))
        if not self._timer:
            self._timer = Timer(RETRY_SECONDS, self._wake)
            self._timer.daemon = True
            self._timer.start()

    def _wake(self) -> None:
        with suppress(RuntimeError):  # it has been closed meanwhile
            self._thread.submit(self._attempt_refused)
