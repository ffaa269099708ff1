"""A guest's time before the match, their ranks and their team, in messages that the first release ignores.

Each is a wish for a rematch, at a step that no match reaches. The step's number says the rest.
"""

from itertools import product
from typing import NamedTuple, Self

from ..core.cpu_levels import RANKS
from ..core.level import Level
from ..core.opponents import OPPONENTS
from ..match.match import Match
from ..match.seats import Seat, seats_for, with_rank_teams
from . import GUEST
from .messages import Message, Request
from .resume import Ticket

_CHOOSING = 999_999_000
_READY = _CHOOSING + 1
_FIRST_PICK = _CHOOSING + 2
_MOST_PICKS = 900
_BAND = 1000
_RANK_PAIRS = list(product(range(len(RANKS) + 1), repeat=2))
"""Each pair moves the numbers above down by one more band."""


class Arrival(NamedTuple):
    choosing: bool = False
    pick: str = ""
    """The value that the guest has given to their side's `team_option`, if any."""
    ranks: tuple[int, int] = (0, 0)
    """As `Player.ranks`."""

    @classmethod
    def read(cls, message: Message, level: Level) -> Self | None:
        """None if the message is about something else. A pick that we do not know is no pick."""
        if not isinstance(message, Request) or (message.kind, message.by) != ("rematch", GUEST):
            return None
        bands = _CHOOSING // _BAND - message.at // _BAND
        at = message.at + bands * _BAND
        if not (0 <= bands < len(_RANK_PAIRS) and at < _FIRST_PICK + _MOST_PICKS):
            return None
        own, partner = _RANK_PAIRS[bands]
        return cls(at == _CHOOSING, dict(enumerate(_picks(level), _FIRST_PICK)).get(at, ""), (own, partner))

    def message(self, level: Level) -> Request:
        picks = _picks(level)
        ready = _FIRST_PICK + picks.index(self.pick) if self.pick in picks else _READY
        bands = _RANK_PAIRS.index(self.ranks) if self.ranks in _RANK_PAIRS else 0
        return Request("rematch", GUEST, (_CHOOSING if self.choosing else ready) - bands * _BAND)


def show_guest(match: Match, side: int, ticket: Ticket) -> None:
    """Give the guest's side its ranks and its team. Raises BadInput for a pick that the level lacks."""
    match.seats = _ranked(match, side, ticket.ranks or (0, 0))
    option = match.level.team_option(side) if ticket.pick else None
    if option and getattr(match.level, option.name) != ticket.pick:
        match.level = match.level.with_options({option.name: ticket.pick})


def rank_pick(match: Match, side: int, ranks: tuple[int, int]) -> str:
    """The team that the guest's rank brings, if it brings one."""
    if not (ranks[0] and (option := match.level.team_option(side))):
        return ""
    hosts = [name for name in match.level.team_options if name != option.name]
    return str(getattr(with_rank_teams(match.level, _ranked(match, side, ranks), hosts), option.name))


def _ranked(match: Match, side: int, ranks: tuple[int, int]) -> tuple[Seat, ...]:
    """A rank takes only a seat that the opening gives to its nearest level."""
    seats = list(match.seats)
    for number, rank in zip(range(side, len(seats), 2), ranks, strict=False):
        for kind, opponent in OPPONENTS.items():
            if (opponent.rank, opponent.nearest_level) == (rank, seats[number].kind):
                [seats[number]] = seats_for([kind])
    return tuple(seats)


def _picks(level: Level) -> list[str]:
    option = level.team_option(0)
    return list(map(str, option.values)) if option else []
