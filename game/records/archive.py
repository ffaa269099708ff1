"""The user's own matches, a file for each."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..core.cpu_levels import ALL_CPUS
from ..core.errors import BadInput, os_reason
from ..core.i18n import tr
from ..match.match import Counted, Match
from ..match.seats import HUMAN, NOBODY
from ..storage.files import newest_first
from .entry import Entry
from .folders import folder as folder
from .record import Record

_WON, _DRAWN, _LOST, _AIDED = range(4)


def load(path: Path) -> Match:
    return Record.read(path).replay()


def all_entries() -> Iterator[Entry]:
    """Every match, the last played first. Each file is read as it is reached."""
    return _entries(folder(True), folder(False))


def finished(place: Path | None = None) -> Iterator[Entry]:
    """`place` is their folder, for a process that is told it."""
    return _entries(place or folder(True))


def has_finished() -> bool:
    return bool(newest_first(folder(True)))


def unfinished() -> Iterator[Entry]:
    """The matches that can be continued, the last played first, and any files that cannot be read."""
    return (entry for entry in _entries(folder(False)) if not entry.result)


def delete(entry: Entry) -> None:
    """Raises BadInput."""
    try:
        if entry.path:
            entry.path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(tr("it cannot be deleted ({reason})", reason=os_reason(error))) from None


def _entries(*folders: Path) -> Iterator[Entry]:
    for name, parent in newest_first(*folders):
        path = parent / name
        try:
            record = Record.read(path)
        except BadInput as error:
            with suppress(OSError):
                if path.exists():  # or another copy of the game has just moved it
                    yield Entry.refused(name, error, path)
        else:
            counted = record.counted or None
            yield Entry(name, partial(load, path), record.game, record.players, record.result, path, counted)


class Tally:
    """How people have fared against each CPU level and rank, in each game."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str, int]] = Counter()

    def add(self, entry: Entry, times: int = 1) -> None:
        """Count a match's first result, if one side was all people and the other all of one CPU."""
        kinds = [{seat.kind for seat in entry.seats[side::2]} - {NOBODY} for side in (0, 1)]
        result = entry.counted or (entry.result and Counted(entry.result.winner))
        if result and {HUMAN} in kinds:
            side, winner = kinds.index({HUMAN}), result.winner
            won = _AIDED if side in result.aided else _WON
            column = _DRAWN if winner is None else won if winner == side else _LOST
            for cpu in (cpu for cpu in ALL_CPUS if kinds[1 - side] == {cpu}):
                self._counts[entry.game, cpu, column] += times

    def aided_wins(self, game: str, cpu: str) -> int:
        return self._counts[game, cpu, _AIDED]

    def against(self, game: str, cpu: str) -> tuple[int, int, int]:
        """Won unaided, drawn and lost."""
        won, drawn, lost = (self._counts[game, cpu, column] for column in (_WON, _DRAWN, _LOST))
        return won, drawn, lost
