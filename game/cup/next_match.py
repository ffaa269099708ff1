"""The opponent that somebody's rating suggests after a match, and the match against it."""

from typing import NamedTuple

from ..core.cpu_levels import RANKS
from ..match.match import Match, Series
from ..match.seats import seats_for
from .progress import Progress
from .rating import CPU_RATINGS


class Suggestion(NamedTuple):
    rank: str
    by_rating: bool
    """Whether the rating points to it, and not just the win."""


def next_opponent(match: Match, progress: Progress) -> Suggestion | None:
    """Another rank, for a person alone against CPUs here: a stronger after a win, a weaker after a loss."""
    people = progress.people(match)
    if match.remote is not None or len(match.people) != 1 or not people or not match.outcome:
        return None
    [(seat, name)] = people.items()
    played = max(CPU_RATINGS[match.seats[rival].kind] for rival in match.seats_of(1 - seat % 2))
    suited, winner = progress.of(name).rating(match.game.key).opponent, match.outcome.winner
    stronger = [rank for rank in RANKS if CPU_RATINGS[rank] > played]
    if winner == seat % 2:
        if suited in stronger:
            return Suggestion(suited, True)
        return Suggestion(stronger[0], False) if stronger else None
    fitting = CPU_RATINGS[suited] < played or (winner is None and suited in stronger)
    return Suggestion(suited, True) if fitting else None


def against(match: Match, rank: str) -> Match:
    """A new match like this one, in which that rank has the seats of the person's rivals."""
    new, [opponent] = match.restarted(), seats_for([rank])
    new.round, new.series = "", Series()
    for rival in match.seats_of(1 - match.people[0] % 2):
        new.change_seat(rival, opponent)
    return new
