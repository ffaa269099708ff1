"""A guest's time before the match, and their pick of a team, in messages that the first release ignores.

Each is a wish for a rematch, at a step that no match reaches. The step's number says the rest.
"""

from typing import NamedTuple, Self

from ..core.level import Level
from . import GUEST
from .messages import Message, Request

_CHOOSING = 999_999_000
_READY = _CHOOSING + 1
_FIRST_PICK = _CHOOSING + 2
_MOST_PICKS = 900


class Arrival(NamedTuple):
    choosing: bool = False
    pick: str = ""
    """The value that the guest has given to their side's `team_option`, if any."""

    @classmethod
    def read(cls, message: Message, level: Level) -> Self | None:
        """None if the message is about something else. A pick that we do not know is no pick."""
        if not isinstance(message, Request) or (message.kind, message.by) != ("rematch", GUEST):
            return None
        if not _CHOOSING <= message.at < _FIRST_PICK + _MOST_PICKS:
            return None
        return cls(message.at == _CHOOSING, dict(enumerate(_picks(level), _FIRST_PICK)).get(message.at, ""))

    def message(self, level: Level) -> Request:
        picks = _picks(level)
        ready = _FIRST_PICK + picks.index(self.pick) if self.pick in picks else _READY
        return Request("rematch", GUEST, _CHOOSING if self.choosing else ready)


def _picks(level: Level) -> list[str]:
    option = level.team_option(0)
    return list(map(str, option.values)) if option else []
