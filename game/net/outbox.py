"""What a session has yet to send, and in which order."""

from collections.abc import Iterable

from . import messages as m
from .connection import Connection
from .move_log import MoveLog

_NEEDS_NO_SAVING = m.Welcome | m.ChatMessage


class Outbox:
    def __init__(self, move_log: MoveLog) -> None:
        self._move_log = move_log
        self._first: list[m.Message] = []
        self._queue: list[m.Message] = []
        self.sent: int | None = None
        """How many steps the other side has or has been sent, once it has said so on this connection."""

    @property
    def empty(self) -> bool:
        return not (self._first or self._queue or self._behind)

    @property
    def _behind(self) -> bool:
        return (self.sent or 0) < len(self._move_log)

    def add(self, message: m.Message) -> None:
        self._queue.append(message)

    def begin_again(self, first: Iterable[m.Message], then: Iterable[m.Message]) -> None:
        """For a new connection. `first` goes out before any step. Of what was waiting, only chat is kept."""
        unsent_chat = [message for message in self._queue if isinstance(message, m.ChatMessage)]
        self._first, self._queue, self.sent = list(first), [*then, *unsent_chat], None

    def send(self, connection: Connection) -> None:
        """The steps go before any request that is about them."""
        while self._first:
            connection.send(self._first.pop(0))
        if self.sent is not None and (steps := self._move_log.steps[self.sent :][: m.MOST_STEPS]):
            connection.send(m.Steps(self.sent, tuple(steps)))
            self.sent += len(steps)
        while self._queue and not (self._behind and isinstance(self._queue[0], m.Request)):
            connection.send(self._queue.pop(0))

    def send_what_needs_no_saving(self, connection: Connection) -> None:
        for queue in (self._first, self._queue):
            for message in [one for one in queue if isinstance(one, _NEEDS_NO_SAVING)]:
                connection.send(message)
                queue.remove(message)
