"""Why a connection is closed."""

import re
from typing import Self

from ..core.i18n import lazy, tr
from ..core.state import Code
from . import PROTOCOL


class Violation(Code):
    """The rules of a network match that a message can break. The English is sent, so it must not change."""

    OUT_OF_TURN = lazy("it was not their turn")
    WRONG_SEAT = lazy("it was not that seat's turn")
    WRONG_JOIN = lazy("a move was joined to one of the other side's")
    WRONG_SECRET = lazy("the secret of a throw was not the one promised")
    WRONG_NUMBER = lazy("step {number} came where step {due} was due")
    TOO_MANY_STEPS = lazy("the match has reached the limit of {limit} steps")
    UNEXPECTED_STEP = lazy("it was not the time for a step of the kind {tag}")
    UNEXPECTED_MESSAGE = lazy("it was not the time for a message of the kind {tag}")
    DIFFERENT_MATCHES = lazy("the two sides have saved different matches")
    UNDO_NOT_AGREED = lazy("the undo was not agreed")
    REMATCH_NOT_AGREED = lazy("the rematch was not agreed")
    RESIGN_NOT_AGREED = lazy("the resign was not agreed")
    ILLEGAL_MOVE = lazy("{move} is illegal: {reason}")
    CANNOT_CATCH_UP = lazy("their copy has lost steps, and needs a newer Paper Arcade to catch up")
    UNKNOWN = lazy("{reason}")


class NetworkError(Exception):
    """The connection cannot be used any more."""


class MalformedMessage(NetworkError):
    """What came is not a message of ours. The detail is not shown to a player."""


class VersionMismatch(NetworkError):
    def __init__(self, theirs: int) -> None:
        super().__init__(
            tr("its network protocol is {theirs}, and ours is {ours}", theirs=theirs, ours=PROTOCOL)
        )


class ProtocolError(NetworkError):
    """A message that the match does not allow. As in IllegalMove, only `text` is translated."""

    def __init__(self, code: Violation, /, **facts: object) -> None:
        self.text = code.text(**facts)
        super().__init__(self.text.english)

    @classmethod
    def from_english(cls, english: str) -> Self:
        """The error that the other side has reported. An unknown one is kept as it is."""
        for code in Violation:
            pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(code.value.template))
            if found := re.fullmatch(pattern, english):
                return cls(code, **found.groupdict())
        return cls(Violation.UNKNOWN, reason=english)
