"""What can be done next, with the likeliest first."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.i18n import Text, lazy, tr
from game.core.opponents import OPPONENTS
from game.cup.cup import Place, challenger
from game.cup.next_match import against, next_opponent
from game.match.match import Match
from scenes.boards.registry import BOARDS
from scenes.framework.context import Context
from scenes.framework.routes import ToCup, ToRound, ToSetup
from scenes.framework.scene import Open

REMATCH = lazy("Rematch")

Command = Callable[[], Open | None]
"""Does something, and may return a scene to open."""


class Way(NamedTuple):
    key: str
    words: Text
    go: Command


def after_match(context: Context, match: Match, rematch: Command, play: Callable[[Match], Open]) -> list[Way]:
    """`play` opens a match for the same people, on the same sides."""
    ways = [Way("rematch", REMATCH, rematch)]
    if suggestion := next_opponent(match, context.progress):
        rank, by_rating = suggestion
        words = tr("Play {name}", name=OPPONENTS[rank].name)
        ways.insert(
            0 if by_rating and not match.aided else 1,
            Way("next_opponent", words, partial(_play_rank, context, match, rank, play)),
        )
    if not context.return_label:
        ways.append(Way("another", BOARDS[match.game.key].another_level, _opening(ToSetup(match.game.key))))
    return ways


def _play_rank(context: Context, match: Match, rank: str, play: Callable[[Match], Open]) -> Open:
    """The set-up screen then starts on that opponent too."""
    following = against(match, rank)
    if setup := context.preferences.choices.setups.get(match.game.key):
        setup.seats = [seat.kind for seat in following.seats]
        context.preferences.save()
    return play(following)


def after_round(match: Match, place: Place) -> list[Way]:
    key, following = place.round.key, place.next_round
    again = Way("again", tr("Try again"), _opening(ToRound(key)))
    cup = Way("cup", tr("The Cup"), _opening(ToCup(key)))
    if not match.outcome or match.outcome.winner != challenger(match, place.round):
        return [again, cup]
    again = again._replace(words=tr("Play again"))
    if place.is_final:
        return [Way("cup", tr("Lift the cup!"), _opening(ToCup(key, lifts=True))), again]
    if not following:
        return [cup, again]
    return [Way("next_round", tr("Next round"), _opening(ToRound(following.key))), again, cup]


def _opening(route: ToCup | ToRound | ToSetup) -> Command:
    return partial(Open, route, alone=True)
