"""Requests for screens that the asking scene may not import. scenes/app/routes.py makes each one's scene."""

from pathlib import Path

from msgspec import Struct

from game.match.match import Match


class ToReview(Struct, frozen=True):
    match: Match


class ToLobby(Struct, frozen=True):
    pass


class ToNetworkMatch(Struct, frozen=True):
    ticket: Path


Route = ToReview | ToLobby | ToNetworkMatch
