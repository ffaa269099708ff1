"""Matches in other programs' formats, which the games supply."""

from collections.abc import Iterator
from functools import partial

from ..core.i18n import tr
from ..core.record_format import FoundGame, Header, RecordFormat
from ..core.state import State
from ..match.clock import Clock
from ..match.match import Match
from ..match.seats import HUMAN, Seat
from ..registry import GAMES
from .entry import Entry


def all_formats() -> list[RecordFormat]:
    return [game.record_format for game in GAMES.values() if game.record_format]


def format_of(match: Match) -> RecordFormat | None:
    """Its game's format, if that can hold it."""
    record_format = match.game.record_format
    return record_format if record_format and record_format.fits(match.level) else None


def read(text: str, source: str) -> Iterator[Entry]:
    """The games in `text`, one at a time, in the first format to find any. Raises BadInput past a limit."""
    for record_format in all_formats():
        number = 0
        for number, found in enumerate(record_format.read(text), 1):
            place = tr("{source}, game {number} (line {line})", source=source, number=number, line=found.line)
            seats = tuple(Seat(HUMAN, name) for name in found.header.names)
            yield Entry(place, partial(_replay, found, seats), found.header.level.game, seats)
        if number:
            return


def _replay(found: FoundGame, seats: tuple[Seat, ...]) -> Match:
    match = Match(found.header.level, seats, seed=0)
    match.tags, match.started = dict(found.header.tags), found.header.started

    def play(move: str) -> State:
        match.play(move)
        return match.state

    match.declared = found.replay(play)
    match.clock = Clock.of(found.header.clock)
    return match


def write(match: Match, record_format: RecordFormat) -> str:
    """`record_format` is the `format_of` the match."""
    names, seconds = [seat.name for seat in match.seats], match.clock.seconds if match.clock else 0
    header = Header(match.level, names, match.tags, match.started, seconds)
    return record_format.write(header, [turn.moves for turn in match.turns], match.outcome)
