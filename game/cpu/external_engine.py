"""Another program as an opponent, spoken to in the engine protocol."""

import os
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

import msgspec

from game.core.errors import BadInput, quoted
from game.cpu.engine import Reply, Request

GRACE_SECONDS = 10.0
"""How much longer than its time an engine may stay silent, for instance while it starts."""

_LONGEST_LINE = 1 << 20


class ExternalEngine:
    """A running engine. Every failure of the program is raised as BadInput."""

    def __init__(self, command: str) -> None:
        self.name = f"the engine {quoted(command)}"
        try:
            arguments = command if os.name == "nt" else shlex.split(command)
            if not arguments:
                raise ValueError("write its command after cmd:")
            self._process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise BadInput(f"{self.name} cannot be started: {error}") from None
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
            raise BadInput(f"{self.name} did not answer within {timeout:g} s") from None
        if not line:
            raise BadInput(f"{self.name} stopped without answering")
        try:
            reply = msgspec.json.decode(line, type=Reply)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise BadInput(f'{self.name} must answer {{"moves": [...]}}, not {quoted(line)}') from None
        if not reply.moves:
            raise BadInput(f"{self.name} gave no move: {reply.error or 'it did not say why'}")
        return reply.moves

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
