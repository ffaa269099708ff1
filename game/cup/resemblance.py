"""The rating elsewhere that a person's turns resemble, from their matches in the archive."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from ..core.deadline import Deadline
from ..core.errors import BadInput
from ..core.game import Game
from ..core.yardstick import FEWEST_MATCHES, FEWEST_TURNS, MOST_MATCHES, Played, RatingRange
from ..cpu.jobs import Job
from ..match.match import Match
from ..records import archive
from ..records.entry import Entry
from ..registry import find_game
from ..settings.profiles import progress_name
from .progress import Progress

_SECONDS = 5.0
"""For reading the archive. What has been found by then is used."""


class Resemblance(NamedTuple):
    matches: int
    rating: RatingRange | None
    """None until there are enough matches."""

    @property
    def missing(self) -> int:
        return max(0, FEWEST_MATCHES - self.matches)


class ResemblanceJob(Job[Resemblance], frozen=True):
    folder: Path
    names: frozenset[str]
    """All that one person's matches may be saved under."""

    @classmethod
    def of(cls, match: Match, progress: Progress, name: str) -> Self:
        """An earlier name that somebody else has taken since is theirs."""
        earlier = set(progress.of(name).formerly) - set(progress.names)
        return cls(match.level, (), "hard", _SECONDS, archive.folder(True), frozenset({name, *earlier}))

    def run(self, deadline: Deadline) -> Resemblance:
        game = find_game(self.level.game)
        assert game.yardstick
        played = list(islice(self._played(game, deadline), MOST_MATCHES))
        enough = len(played) >= FEWEST_MATCHES
        return Resemblance(len(played), game.yardstick.rating(played) if enough else None)

    def _played(self, game: Game, deadline: Deadline) -> Iterator[Played]:
        """The newest first."""
        for entry in archive.finished(self.folder):
            if deadline.passed():
                return
            if entry.game == game.key and (side := self._side_in(entry)) is not None:
                with suppress(BadInput):
                    if _counts(match := entry.match(), side):
                        yield [turn.moves for turn in match.turns], side

    def _side_in(self, entry: Entry) -> int | None:
        seats = enumerate(entry.seats)
        own = [number for number, seat in seats if seat.human and progress_name(seat.name) in self.names]
        return own[0] % 2 if len(own) == 1 else None


def _counts(match: Match, side: int) -> bool:
    """Whether it was played here, on the yardstick's level, unaided, and for long enough.

    Two people's match that never `counted` was imported or played over the network.
    """
    local = match.counted is not None or len(match.people) == 1
    unaided = side not in match.aided and not match.inherited
    turns = sum(turn.player == side for turn in match.turns)
    return local and unaided and turns >= FEWEST_TURNS and match.game.yardstick_for(match.level) is not None
