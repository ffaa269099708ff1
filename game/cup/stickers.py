"""The stickers: a few for any game, and each game's own for its feats."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ..core.cpu_levels import RANKS
from ..core.i18n import LazyText, lazy
from ..match.feats import best_counts
from ..match.match import Match
from ..registry import GAMES
from .cup import STARS, find_round, stars
from .rating import CPU_RATINGS

_TESTING = 4
"""The first rank, and the first round, that a newcomer cannot expect to beat at once."""


class Sticker(NamedTuple):
    key: str
    """What the progress file calls it."""
    name: LazyText
    task: LazyText
    """How to earn it."""
    game: str = ""
    """The key of the game that it belongs to, if any."""


def _won(match: Match, side: int) -> bool:
    return match.outcome is not None and match.outcome.winner == side


def _played_a_friend(match: Match, side: int) -> bool:
    return match.state.outcome is not None and sum(seat.human for seat in match.seats) > 1


def _won_unaided(match: Match, side: int) -> bool:
    rivals = (CPU_RATINGS.get(match.seats[seat].kind, 0) for seat in match.seats_of(1 - side))
    return _won(match, side) and min(rivals) >= CPU_RATINGS[RANKS[_TESTING - 1]] and side not in match.aided


def _beat_the_lion(match: Match, side: int) -> bool:
    return _won(match, side) and all(match.seats[seat].kind == RANKS[-1] for seat in match.seats_of(1 - side))


def _earned_every_star(match: Match, side: int) -> bool:
    place = find_round(match.round) if _won(match, side) and len(stars(match)) == len(STARS) else None
    return place is not None and place.number >= _TESTING


def _won_a_cup(match: Match, side: int) -> bool:
    place = find_round(match.round) if _won(match, side) and stars(match) else None
    return place is not None and place.is_final


_GENERAL: dict[Sticker, Callable[[Match, int], bool]] = {
    Sticker("winner", lazy("Winner"), lazy("Win a match")): _won,
    Sticker("good-friends", lazy("Good Friends"), lazy("Finish a match with a friend")): _played_a_friend,
    Sticker("wise-owl", lazy("Wise Owl"), lazy("Beat rank 4 or up with no hint or undo")): _won_unaided,
    Sticker("superstar", lazy("Superstar"), lazy("Earn three stars in round 4 or later")): _earned_every_star,
    Sticker("lion-tamer", lazy("Lion Tamer"), lazy("Beat the Lion")): _beat_the_lion,
    Sticker("champion", lazy("Champion"), lazy("Win a cup")): _won_a_cup,
}
STICKERS: Final = (
    *_GENERAL,
    *(
        Sticker(key, name, kind.task.fill(count=least), game.key)
        for game in GAMES.values()
        for key, name, kind, least in game.stickers
    ),
)
"""In the album's order."""


def earned(match: Match, side: int) -> list[Sticker]:
    """What a side has earned in a match so far, whoever plays for it and whatever they own already."""
    if match.inherited:  # the feats could be anybody's
        return []
    best = best_counts(match, side)
    keys = {sticker.key for sticker in match.game.stickers if best[sticker.kind.key] >= sticker.least}
    keys |= {sticker.key for sticker, is_earned in _GENERAL.items() if is_earned(match, side)}
    return [sticker for sticker in STICKERS if sticker.key in keys]
