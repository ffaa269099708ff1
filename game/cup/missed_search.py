"""Looking through somebody's finished matches for missed wins, one match at a time, in the CPU's process."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core.deadline import Deadline
from ..core.errors import BadInput
from ..core.game import Game
from ..cpu.jobs import Job
from ..learning.missed_wins import MissedWin, missed_wins
from ..records import archive
from ..records.entry import Entry
from ..settings.profiles import progress_name
from .progress import MOST_SEARCHED, Progress

_SECONDS = 4.0
_RECENT_MATCHES = 20
"""Of one person in one game. Older ones are not searched."""


class Searched(NamedTuple):
    file: str
    """The name of the match's file. Empty if none was left to search."""
    wins: dict[str, MissedWin]
    """By keys that sort from the oldest to the newest."""


class MissedWinsJob(Job[Searched], frozen=True):
    """Searches the newest match that is not among `searched`. Its `level` tells only the game."""

    folder: Path
    names: frozenset[str]
    searched: frozenset[str]

    def run(self, deadline: Deadline) -> Searched:
        entries = islice(archive.finished(self.folder), MOST_SEARCHED // 2)
        theirs = (entry for entry in entries if entry.game == self.level.game and self._seats(entry))
        for entry in islice(theirs, _RECENT_MATCHES):
            if entry.path and entry.path.name not in self.searched:
                wins: dict[int, MissedWin] = {}
                with suppress(BadInput):
                    wins = missed_wins(entry.match(), self._seats(entry)[0], deadline)
                stem = entry.path.stem
                return Searched(entry.path.name, {f"{stem}/{start:05}": win for start, win in wins.items()})
        return Searched("", {})

    def _seats(self, entry: Entry) -> list[int]:
        """Nothing if both sides have the name, as two players without one may over the network."""
        people = ((number, seat) for number, seat in enumerate(entry.seats) if seat.human)
        seats = [number for number, seat in people if progress_name(seat.name) in self.names]
        return seats if len({seat % 2 for seat in seats}) == 1 else []


def next_search(progress: Progress, game: Game) -> MissedWinsJob:
    """For the chosen name."""
    names, searched = progress.names_in_records(), frozenset(progress.player.searched)
    return MissedWinsJob(game.editor_tools.blank, (), "hard", _SECONDS, archive.folder(True), names, searched)
