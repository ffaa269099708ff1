"""The lines of one conversation."""

from collections import deque
from typing import NamedTuple

from ..core.errors import BadInput, one_line
from ..core.i18n import tr
from . import LONGEST_LINE
from .rate_limit import RateLimit


class ChatLine(NamedTuple):
    name: str
    text: str
    ours: bool


def receive_limit() -> RateLimit:
    """How many of one other player's lines are shown: more than our program lets them send."""
    return RateLimit(rate=1, burst=8)


class Chat:
    def __init__(self) -> None:
        self.remarks: deque[ChatLine] = deque(maxlen=200)
        self.count = 0
        self.received = 0
        """How many of the `count` lines so far were other people's."""
        self.unread = 0
        """How many of those have come since the chat was last opened."""
        self._send_limit = RateLimit(rate=1, burst=5)

    def say(self, name: str, text: str) -> str:
        """Add a line of our own, and return it as it is to be sent. Raises BadInput."""
        if not (line := one_line(text)[:LONGEST_LINE]):
            raise BadInput(tr("there is nothing to say"))
        if not self._send_limit.take():
            raise BadInput(tr("that is too fast; wait a second"))
        self._add(ChatLine(name, line, ours=True))
        return line

    def receive(self, name: str, text: str) -> None:
        if line := one_line(text):
            self.received += 1
            self.unread += 1
            self._add(ChatLine(name, line, ours=False))

    def mark_read(self) -> None:
        self.unread = 0

    def _add(self, line: ChatLine) -> None:
        self.remarks.append(line)
        self.count += 1
