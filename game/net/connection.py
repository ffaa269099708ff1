"""A connection that carries whole messages, within limits, and never waits."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from game.core.errors import os_reason
from game.net.crypto import Channel
from game.net.messages import Broken, Garbled, Message, Ping, encode, read_message
from game.net.rate_limit import RateLimit
from game.storage.files import KB, MB

PING_SECONDS = 1.0
SILENCE_SECONDS = 6.0
"""With no whole message for this long, the link is taken for cut."""

GREETING, ORDINARY, WELCOME = KB, 16 * KB, 512 * KB
"""The largest message at each stage."""

_HEAD = 4
_READ_AT_ONCE = 64 * KB
_MESSAGES_AT_ONCE = 8
_MOST_UNSENT = MB


class Connection:
    """Each message goes as its length in four bytes and its JSON, sealed once there is a `channel`."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket = connection
        self._unread, self._unsent = bytearray(), bytearray()
        self._fault = ""
        self.channel: Channel | None = None
        self.largest = GREETING
        self.allowance = RateLimit(rate=30, burst=100)
        self.heard = self._spoke = monotonic()

    def send(self, message: Message) -> None:
        """A fault shows in `receive`."""
        data = self.channel.seal(encode(message)) if self.channel else encode(message)
        self._unsent += len(data).to_bytes(_HEAD) + data
        self._spoke = monotonic()
        self._write()

    def receive(self) -> Iterator[Message]:
        """Some of the messages that have come, each read as it is asked for. Raises Broken."""
        if self.channel and monotonic() - self._spoke > PING_SECONDS:
            self.send(Ping())
        self._write()
        for _ in range(_MESSAGES_AT_ONCE):
            if (data := self._next()) is None and self._read():
                data = self._next()
            if data is None:
                if self._fault or monotonic() - self.heard > SILENCE_SECONDS:
                    raise Broken(self._fault or "it has gone silent")
                return
            if not self.allowance.take():
                raise Broken("it sends too much")
            message = read_message(self.channel.open(data) if self.channel else data)
            self.heard = monotonic()
            if not isinstance(message, Ping):
                yield message

    def close(self) -> None:
        self._write()
        self._read()  # closing on unread data resets the connection, which can lose our last words
        self._socket.close()

    def _next(self) -> bytes | None:
        if len(self._unread) < _HEAD:
            return None
        end = _HEAD + int.from_bytes(self._unread[:_HEAD])
        if end > _HEAD + self.largest:
            raise Garbled("a message is too large")
        if len(self._unread) < end:
            return None
        data = bytes(self._unread[_HEAD:end])
        del self._unread[:end]
        return data

    def _read(self) -> bool:
        try:
            data = self._socket.recv(_READ_AT_ONCE)
        except BlockingIOError:
            return False
        except OSError as error:
            self._fault = os_reason(error)
            return False
        self._unread += data
        self._fault = self._fault if data else "the connection was closed"
        return bool(data)

    def _write(self) -> None:
        try:
            if self._unsent:
                del self._unsent[: self._socket.send(self._unsent)]
        except BlockingIOError:
            self._fault = "it does not listen" if len(self._unsent) > _MOST_UNSENT else self._fault
        except OSError as error:
            self._fault = os_reason(error)
