"""Requests for screens that the asking scene may not import. scenes/app/routes.py makes each one's scene."""

from dataclasses import dataclass
from pathlib import Path

from game.match.match import Match


@dataclass(frozen=True)
class ToReview:
    match: Match


@dataclass(frozen=True)
class ToLobby:
    pass


@dataclass(frozen=True)
class ToNetworkMatch:
    ticket: Path


Route = ToReview | ToLobby | ToNetworkMatch
