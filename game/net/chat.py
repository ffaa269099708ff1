"""The lines of one conversation."""

from collections import deque
from typing import NamedTuple

from game.core.errors import BadInput, one_line
from game.net import LONGEST_LINE
from game.net.rate_limit import RateLimit


class Remark(NamedTuple):
    name: str
    words: str
    ours: bool


def listener() -> RateLimit:
    """How much of one other player's talk is shown: more than they can say with our program."""
    return RateLimit(rate=1, burst=8)


class Chat:
    def __init__(self) -> None:
        self.remarks: deque[Remark] = deque(maxlen=200)
        self.count = 0
        self.heard = 0
        """How many of all the remarks so far were other people's."""
        self._breath = RateLimit(rate=1, burst=5)

    def say(self, name: str, words: str) -> str:
        """Add a line of our own, and return it as it is to be sent. Raises BadInput."""
        if not (words := one_line(words)[:LONGEST_LINE]):
            raise BadInput("there is nothing to say")
        if not self._breath.take():
            raise BadInput("that is too fast; wait a second")
        self._add(Remark(name, words, ours=True))
        return words

    def hear(self, name: str, words: str) -> None:
        if words := one_line(words):
            self.heard += 1
            self._add(Remark(name, words, ours=False))

    def _add(self, remark: Remark) -> None:
        self.remarks.append(remark)
        self.count += 1
