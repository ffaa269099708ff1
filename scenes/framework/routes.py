"""Requests for screens that the asking scene may not import. scenes/app/routes.py makes each one's scene."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from game.match.match import Match


class ToReview(Struct, frozen=True):
    match: "Match"


class ToLobby(Struct, frozen=True):
    pass


class ToNetworkMatch(Struct, frozen=True):
    ticket: Path


class ToCup(Struct, frozen=True):
    """The page that has the round with this key. Without one, the choice of cup, which starts on `cup`."""

    round: str = ""
    cup: str = ""
    lifts: bool = False
    """Whether the ceremony follows, even for a cup that was won before."""


class ToRound(Struct, frozen=True):
    """A new match of the round with this key, for the chosen name."""

    round: str


class ToSetup(Struct, frozen=True):
    game: str


Route = ToSetup | ToReview | ToLobby | ToNetworkMatch | ToCup | ToRound
