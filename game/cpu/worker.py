"""The CPU in a process of its own, so that the window never waits for it."""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Any, cast

from msgspec.structs import replace

from ..core.cpu_levels import MASTER, TURN_SECONDS
from ..core.deadline import Deadline
from ..core.errors import one_line
from ..core.i18n import tr
from ..match.match import Match
from .interrupts import sheltered
from .jobs import A, HintJob, Job, TurnJob
from .players import refusal, strongest
from .preparation import is_cached, is_prepared, preparation

_TIMEOUT = 8.0
"""Seconds after which a silent process counts as hung."""

_LOADING_SECONDS = 5.0
"""After that, a cache that looked warm is taken for stale."""

_COMPILING_TIMEOUT = 300.0
_PREPARING_POLL_SECONDS = 0.05
_PREPARING, _MASTER_FAILED = -1, -2
"""Messages that come in place of a job's id."""

_ATTEMPTS = 3
_FALLBACK_SECONDS = 0.05


def _serve(pipe: Connection) -> None:
    """Run jobs until the pipe is closed. Any new message cuts a search short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            job_id, job = pipe.recv()
            if job and job.cpu == MASTER:
                _run_for_master(pipe, job_id, job)
            elif job:
                _run(pipe, job_id, job)


def _run(pipe: Connection, job_id: int, job: Job[Any]) -> None:
    pipe.send((job_id, job.run(Deadline(job.seconds, pipe.poll))))


def _run_for_master(pipe: Connection, job_id: int, job: Job[Any]) -> None:
    """Hard stands in if Master cannot start, or is not ready for a job that does not wait."""
    game, by_hard = job.level.game, replace(job, cpu="hard")
    if reason := refusal(MASTER, job.level):
        pipe.send((_MASTER_FAILED, (job.level, reason)))
        _run(pipe, job_id, by_hard)
    elif job.waits_for_master and not _wait_for_master(pipe, game):
        return
    elif job.waits_for_cache and not _load_master(pipe, game):
        _run(pipe, job_id, by_hard)
    elif not is_prepared(game):
        _run(pipe, job_id, by_hard)
        preparation(game)  # only now, so that the first answer has the processor to itself
    elif error := preparation(game).exception():
        pipe.send((_MASTER_FAILED, (job.level, one_line(str(error))[:160])))
        _run(pipe, job_id, by_hard)
    else:
        _run(pipe, job_id, job)


def _wait_for_master(pipe: Connection, game: str) -> bool:
    """False if a new message has taken the job's place meanwhile."""
    pipe.send((_PREPARING, True))
    while not (preparation(game).done() or pipe.poll(_PREPARING_POLL_SECONDS)):
        pass
    pipe.send((_PREPARING, False))
    return is_prepared(game)


def _load_master(pipe: Connection, game: str) -> bool:
    """Whether it is prepared, after a short wait if its cache is warm."""
    if not is_prepared(game) and is_cached(game):
        end = monotonic() + _LOADING_SECONDS
        while not (preparation(game).done() or monotonic() > end or pipe.poll(_PREPARING_POLL_SECONDS)):
            pass
    return is_prepared(game)


def _budget(match: Match) -> float:
    return min(TURN_SECONDS, match.clock.budget(match.due % 2)) if match.clock else TURN_SECONDS


class Worker:
    """Runs one job at a time. No method blocks, and a process that dies is replaced."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._job: Job[Any] | None = None
        self._job_id = 0
        self._game = ""
        self._attempts = 0
        self._waiting_since = 0.0
        self._preparing = False
        self.answers = 0
        """How many jobs have been answered."""
        self.notice = ""
        """A notice for the player, if Master could not start."""

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    @property
    def preparing(self) -> bool:
        """Whether a job waits for Master to be loaded or compiled."""
        return self._preparing

    @property
    def compiling(self) -> bool:
        return self._preparing and monotonic() - self._waiting_since > 1.5

    def turn_to(self, game: str) -> None:
        """End a process that has served another game, to free what that game loaded, such as numpy."""
        if self._game not in ("", game):
            self.close()
        self._game = game

    def start(self) -> None:
        """Start the process ahead of the first job, unless it is running."""
        if self._process:
            return
        context = multiprocessing.get_context("spawn")
        with suppress(OSError), sheltered():  # `poll` tries again, and in the end runs the job itself
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="paper-arcade-cpu", daemon=True)
            with theirs:
                process.start()
            self._process, self._pipe = process, ours

    def ask(self, match: Match, cpu: str) -> None:
        """Begin to think about the turn now due, within what a clock allows the side."""
        self.submit(TurnJob(match.level, tuple(match.moves), cpu, _budget(match), match.seed))

    def ask_for_hint(self, match: Match) -> None:
        """Begin a `HintJob` for the turn now due, by the strongest CPU that is ready."""
        level = match.level
        self.submit(HintJob(level, tuple(match.moves), strongest(level), _budget(match), match.seed))

    def submit(self, job: Job[A]) -> None:
        """Begin a job, in place of any earlier one."""
        self._job_id += 1
        self._attempts = 0
        self._job = job
        self._send_job()

    def cancel(self) -> None:
        if self._job:
            self._job = None
            self._send(None)

    def poll(self) -> list[str] | None:
        """The turn that `ask` asked for once it has been found, and None until then."""
        return self.poll_for(TurnJob)

    def poll_for(self, kind: type[Job[A]]) -> A | None:
        """The answer once it has been found, and None until then. That of another kind of job is dropped."""
        job = self._job
        answer = self._receive(job) if job else None
        self.answers += answer is not None
        return cast(A, answer) if isinstance(job, kind) else None

    def _receive(self, job: Job[A]) -> object:
        with suppress(EOFError, OSError):
            while self._pipe and self._pipe.poll():
                job_id, answer = self._pipe.recv()
                if job_id == _PREPARING:
                    self._preparing, self._waiting_since = answer, monotonic()
                elif job_id == _MASTER_FAILED:
                    reason = refusal(MASTER, answer[0]) or answer[1]
                    self.notice = tr("Master cannot start, so Hard plays: {reason}", reason=reason)
                elif job_id == self._job_id:
                    self._job = None
                    return answer
            timeout = _COMPILING_TIMEOUT if self._preparing else _TIMEOUT
            # On Windows the pipe stays open if the process dies before it has taken its end.
            if self._process and self._process.is_alive() and monotonic() - self._waiting_since < timeout:
                return None
        self.close()
        if self._attempts == _ATTEMPTS:  # no other process works, so think briefly in this one
            job = replace(job, cpu="hard") if job.cpu == MASTER else job
            return job.run(Deadline(_FALLBACK_SECONDS))
        self._job = job
        self._send_job()
        return None

    def close(self) -> None:
        if self._process and self._pipe:
            self._pipe.close()
            self._process.kill()
            self._process.join(timeout=0.1)
        self._process = self._pipe = self._job = None
        self._preparing = False

    def _send_job(self) -> None:
        self.start()
        self._attempts += 1
        self._waiting_since = monotonic()
        self._send(self._job)

    def _send(self, job: Job[Any] | None) -> None:
        if self._pipe:
            with suppress(OSError):  # `poll` finds the broken pipe
                self._pipe.send((self._job_id, job))
