"""The CPU in a process of its own, so that the window never waits for it."""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Any

from game.core.cpu_levels import MASTER
from game.core.deadline import Deadline
from game.core.errors import one_line
from game.cpu.jobs import Job, TurnJob
from game.cpu.players import prepare
from game.match.match import Match

_PATIENCE = 8.0
"""Seconds after which a silent process is taken for hung."""

_COMPILING_PATIENCE = 300.0
_WARMING_UP, _TROUBLE = -1, -2
"""Messages that come in place of a ticket."""

_ATTEMPTS = 3
_EMERGENCY_SECONDS = 0.05


def _serve(line: Connection) -> None:
    """Answer until the game's end of the line closes. Anything new on it cuts a search short."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            ticket, job = line.recv()
            if job and job.cpu == MASTER:
                job = _warmed_up(line, job)
            if job:
                line.send((ticket, job.answer(Deadline(job.seconds, line.poll))))


def _warmed_up(line: Connection, job: Job) -> Job:
    """The question for Master once that is compiled, or else for Hard."""
    line.send((_WARMING_UP, True))
    try:
        prepare(MASTER, job.level)
    except Exception as error:  # a broken numba can raise anything
        line.send((_TROUBLE, f"Master cannot start, so Hard plays: {one_line(str(error))[:160]}"))
        job = job._replace(cpu="hard")
    line.send((_WARMING_UP, False))
    return job


class Worker:
    """Asks one question at a time. No method blocks, and a process that dies is replaced."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._line: Connection | None = None
        self._job: Job | None = None
        self._tickets = 0
        self._attempts = 0
        self._asked_at = 0.0
        self._warming_up = False
        self.trouble = ""

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    @property
    def compiling(self) -> bool:
        return self._warming_up and monotonic() - self._asked_at > 1.5

    def start(self) -> None:
        """Start the process ahead of the first question, unless it is running."""
        if self._process:
            return
        context = multiprocessing.get_context("spawn")
        with suppress(OSError):  # `poll` tries again, and then does without
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="paper-arcade-cpu", daemon=True)
            with theirs:
                process.start()
            self._process, self._line = process, ours

    def ask(self, match: Match, cpu: str) -> None:
        """Begin to think about the turn now due."""
        self.submit(TurnJob(match.level, tuple(match.moves), cpu, match.seed))

    def submit(self, job: Job) -> None:
        """Begin on a question, in place of any earlier one."""
        self._tickets += 1
        self._attempts = 0
        self._job = job
        self._send_job()

    def cancel(self) -> None:
        if self._job:
            self._job = None
            self._send(None)

    def poll(self) -> Any:
        """The answer once it has been found, and None until then."""
        job = self._job
        if job is None:
            return None
        with suppress(EOFError, OSError):
            while self._line and self._line.poll():
                ticket, answer = self._line.recv()
                if ticket == _WARMING_UP:
                    self._warming_up, self._asked_at = answer, monotonic()
                elif ticket == _TROUBLE:
                    self.trouble = answer
                elif ticket == self._tickets:
                    self._job = None
                    return answer
            patience = _COMPILING_PATIENCE if self._warming_up else _PATIENCE
            if self._line and monotonic() - self._asked_at < patience:
                return None
        self.close()
        if self._attempts == _ATTEMPTS:  # processes cannot be had: a hasty turn beats a stuck match
            job = job._replace(cpu="hard") if job.cpu == MASTER else job
            return job.answer(Deadline(_EMERGENCY_SECONDS))
        self._job = job
        self._send_job()
        return None

    def close(self) -> None:
        if self._process and self._line:
            self._line.close()
            self._process.kill()
            self._process.join(timeout=0.1)
        self._process = self._line = self._job = None
        self._warming_up = False

    def _send_job(self) -> None:
        self.start()
        self._attempts += 1
        self._asked_at = monotonic()
        self._send(self._job)

    def _send(self, job: Job | None) -> None:
        if self._line:
            with suppress(OSError):  # `poll` finds the broken line
                self._line.send((self._tickets, job))
