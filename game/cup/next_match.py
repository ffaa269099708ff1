"""The opponent that somebody's rating suggests after a match, and the match against it."""

from ..match.match import Match, Series
from ..match.seats import seats_for
from .progress import Progress


def next_opponent(match: Match, progress: Progress) -> str | None:
    """A rank, for a person alone against CPUs here, unless it is the one that they have just played."""
    people = progress.people(match)
    if match.remote is not None or len(match.people) != 1 or not people:
        return None
    [(seat, name)] = people.items()
    rank = progress.of(name).rating(match.game.key).opponent
    played = {match.seats[rival].kind for rival in match.seats_of(1 - seat % 2)}
    return None if played == {rank} else rank


def against(match: Match, rank: str) -> Match:
    """A new match like this one, in which that rank has the seats of the person's rivals."""
    new, [opponent] = match.restarted(), seats_for([rank])
    new.round, new.series = "", Series()
    for rival in match.seats_of(1 - match.people[0] % 2):
        new.change_seat(rival, opponent)
    return new
