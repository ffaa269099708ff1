"""The first ratings, from the matches that were played before there were any."""

from collections.abc import Iterator
from typing import NamedTuple

from ..match.seats import NOBODY
from ..records import archive
from ..records.entry import Entry


class OldResult(NamedTuple):
    name: str
    game: str
    cpu: str
    side: int
    winner: int | None


def old_results() -> Iterator[OldResult | None]:
    """One item for each finished match, the newest first, so that a caller can stop after any file.

    Only a person alone against one CPU gives a result: the other matches may have been over the network.
    """
    return map(_old_result, archive.finished())


def _old_result(entry: Entry) -> OldResult | None:
    seats = [seat for seat in entry.seats if seat.kind != NOBODY]
    if not entry.result or entry.counted or sorted(seat.human for seat in seats) != [False, True]:
        return None
    side = int(seats[1].human)
    return OldResult(seats[side].name, entry.game, seats[1 - side].kind, side, entry.result.winner)
