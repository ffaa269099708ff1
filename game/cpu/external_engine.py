"""Another program as an opponent, spoken to in the engine protocol."""

import os
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

import msgspec

from ..core.errors import BadInput, quoted
from ..core.i18n import LazyText, lazy, tr
from .engine import MALFORMED, Reply, Request, read_line

GRACE_SECONDS = 10.0
"""How much longer than its time an engine may stay silent, for instance while it starts."""

_LONGEST_LINE = 1 << 20


class ExternalEngine:
    """A running engine. Every failure of the program is raised as BadInput."""

    def __init__(self, command: str) -> None:
        self._command = command
        try:
            arguments = command if os.name == "nt" else shlex.split(command)
            if not arguments:
                raise ValueError(tr("write its command after cmd:"))
            self._process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise self.error(lazy("the engine {command} cannot be started: {why}"), why=error) from None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._read_lines, args=(self._process.stdout,), daemon=True).start()

    def ask(self, request: Request) -> list[str]:
        assert self._process.stdin
        timeout = (request.seconds or 0) + GRACE_SECONDS
        with suppress(OSError):  # an engine that has exited is reported below
            self._process.stdin.write(msgspec.json.encode(request) + b"\n")
            self._process.stdin.flush()
        try:
            line = self._lines.get(timeout=timeout)
        except Empty:
            raise self.error(
                lazy("the engine {command} did not answer within {time:g} s"), time=timeout
            ) from None
        if not line:
            raise self.error(lazy("the engine {command} stopped without answering"))
        try:
            reply = read_line(line, Reply)
        except BadInput as error:
            raise self.error(lazy("the engine {command} gave no move: {why}"), why=error) from None
        except MALFORMED:
            problem = lazy("the engine {command} must answer {form}, not {line}")
            raise self.error(problem, form='{"moves": [...]}', line=quoted(line)) from None
        if not reply.moves:
            why = reply.error or tr("it did not say why")
            raise self.error(lazy("the engine {command} gave no move: {why}"), why=why)
        return reply.moves

    def error(self, problem: LazyText, **facts: object) -> BadInput:
        """`problem` names this engine in the field {command}."""
        return BadInput(problem.fill(command=quoted(self._command), **facts))

    def close(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self._process.kill()
        self._process.wait()

    def _read_lines(self, output: IO[bytes]) -> None:
        with output:
            while line := output.readline(_LONGEST_LINE):
                if line.strip():
                    self._lines.put(line)
        self._lines.put(b"")
