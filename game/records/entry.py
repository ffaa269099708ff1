"""A game in a list: enough to sort and count it, without playing its moves."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from ..core.errors import BadInput, errors_in
from ..match.match import Counted, Match
from ..match.seats import Seat
from .record import Result


class Entry(Struct, frozen=True):
    place: str
    """Where it comes from, as a message names it."""
    replay: Callable[[], Match]
    game: str = ""
    """Empty if the file cannot be read."""
    seats: tuple[Seat, ...] = ()
    result: Result | None = None
    path: Path | None = None
    """Its file, if it is in the user's archive."""
    counted: Counted | None = None
    """Its first result. A match of the first release has none."""

    @classmethod
    def refused(cls, place: str, error: BadInput, path: Path | None = None) -> "Entry":
        def refuse() -> Match:
            raise BadInput(str(error))

        return cls(place, refuse, path=path)

    def match(self) -> Match:
        """The match, with every move checked. Raises BadInput, naming the place."""
        with errors_in(self.place):
            return self.replay()
