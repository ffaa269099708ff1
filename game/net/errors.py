"""Why a connection is closed."""

import re
from collections.abc import Iterable
from typing import Self, TypeVar

from ..core.i18n import LazyText, lazy, tr
from ..core.state import SIDES, Code
from . import PROTOCOL

C = TypeVar("C", bound=Code)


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
        code, facts = _recognised(english, Violation) or (Violation.UNKNOWN, {"reason": english})
        if code is Violation.ILLEGAL_MOVE:
            codes = (code for kind in Code.__subclasses__() for code in kind)
            if refusal := _recognised(str(facts["reason"]), codes):
                facts["reason"] = refusal[0].text(**refusal[1])
        return cls(code, **facts)


def _recognised(english: str, codes: Iterable[C]) -> tuple[C, dict[str, object]] | None:
    """The code that an English sentence was made from, and its facts. A code that is only a field is none."""
    for code in codes:
        for template in {code.value.template, code.value.plural} - {"", "{reason}"}:
            pattern = re.sub(r"\\\{(\w+)\\\}", _group, re.escape(template))
            found = re.fullmatch(pattern, english)
            if found and _fields(code.value) <= found.groupdict().keys():
                return code, {name: _fact(name, words) for name, words in found.groupdict().items()}
    return None


def _fields(text: LazyText) -> set[str]:
    return {*re.findall(r"\{(\w+)", text.template + text.plural), *["count"] * bool(text.plural)}


def _group(field: re.Match[str]) -> str:
    """What a field matches. One that comes twice must be the same both times."""
    if field[0] in field.string[: field.start()]:
        return f"(?P={field[1]})"
    return f"(?P<{field[1]}>{'[0-9]{1,9}' if field[1] == 'count' else '.*?'})"


def _fact(name: str, english: str) -> object:
    if name == "count":
        return int(english)
    return next((side for side in SIDES if side.english == english), english)
