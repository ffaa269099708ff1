"""A connection that carries whole messages, within limits, and never waits."""

import socket
from collections.abc import Iterator
from contextlib import suppress

from ..core.errors import os_reason
from ..core.i18n import tr
from ..storage.files import KB, MB
from . import clock
from .crypto import Channel
from .errors import MalformedMessage, NetworkError
from .messages import MESSAGE, Message, Ping, decode, encode
from .rate_limit import RateLimit

PING_SECONDS = 1.0
SILENCE_SECONDS = 6.0
"""With no whole message for this long, the connection counts as lost."""

HANDSHAKE_SIZE, MESSAGE_SIZE, WELCOME_SIZE = KB, 16 * KB, 512 * KB
"""The largest message at each stage."""

_HEADER_SIZE = 4
_READ_AT_ONCE = 64 * KB
_MESSAGES_AT_ONCE = 8
_MOST_UNSENT = MB


class Connection:
    """Each message goes as its length in four bytes and its JSON, encrypted once there is a `channel`."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket = connection
        self._unread, self._unsent = bytearray(), bytearray()
        self._error = ""
        self.channel: Channel | None = None
        self.size_limit = HANDSHAKE_SIZE
        self.rate_limit = RateLimit(rate=30, burst=100)
        self.last_received = self._last_sent = clock.now()

    @property
    def sockets(self) -> list[int]:
        """Its file number while it is open, to wait on with `select`."""
        return [number] if (number := self._socket.fileno()) >= 0 else []

    def send(self, message: Message) -> None:
        """A failure is raised by the next `receive`."""
        data = self.channel.encrypt(encode(message)) if self.channel else encode(message)
        self._unsent += len(data).to_bytes(_HEADER_SIZE) + data
        self._last_sent = clock.now()
        self._write()

    def receive(self) -> Iterator[Message]:
        """A few of the waiting messages, each decoded only when it is asked for. Raises NetworkError."""
        if self.channel and clock.now() - self._last_sent > PING_SECONDS:
            self.send(Ping())
        self._write()
        for _ in range(_MESSAGES_AT_ONCE):
            if (data := self._next()) is None and self._read():
                data = self._next()
            if data is None:
                if self._error or clock.now() - self.last_received > SILENCE_SECONDS:
                    raise NetworkError(self._error or tr("it has gone silent"))
                return
            if not self.rate_limit.take():
                raise NetworkError(tr("it sends too much"))
            message = decode(self.channel.decrypt(data) if self.channel else data, MESSAGE)
            self.last_received = clock.now()
            if not isinstance(message, Ping):
                yield message

    def close(self) -> None:
        self._write()
        self._read()  # closing on unread data resets the connection, which can lose our last message
        self._socket.close()

    def _next(self) -> bytes | None:
        if len(self._unread) < _HEADER_SIZE:
            return None
        end = _HEADER_SIZE + int.from_bytes(self._unread[:_HEADER_SIZE])
        if end > _HEADER_SIZE + self.size_limit:
            raise MalformedMessage("a message is too large")
        if len(self._unread) < end:
            return None
        data = bytes(self._unread[_HEADER_SIZE:end])
        del self._unread[:end]
        return data

    def _read(self) -> bool:
        try:
            data = self._socket.recv(_READ_AT_ONCE)
        except BlockingIOError:
            return False
        except OSError as error:
            self._error = os_reason(error)
            return False
        self._unread += data
        self._error = self._error if data else tr("the connection was closed")
        return bool(data)

    def _write(self) -> None:
        try:
            if self._unsent:
                del self._unsent[: self._socket.send(self._unsent)]
        except BlockingIOError:
            self._error = tr("it does not listen") if len(self._unsent) > _MOST_UNSENT else self._error
        except OSError as error:
            self._error = os_reason(error)
