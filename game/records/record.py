"""Our record of a match: versioned JSON."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import msgspec

from ..core.errors import BadInput, errors_in, quoted
from ..core.i18n import tr, trn
from ..core.parsing import respelt
from ..core.state import SIDES, IllegalMove, Outcome
from ..match.clock import Clock
from ..match.match import Counted, Match, Series
from ..match.seats import Partners, Seat, seats_for
from ..registry import find_game
from ..storage import json_files
from ..storage.files import MB, check_size
from ..storage.level_toml import SIZE_LIMIT as LEVEL_LIMIT
from ..storage.levels import level_from

VERSION = 1
SIZE_LIMIT = 4 * MB
MOST_MOVES = 50_000


class Result(msgspec.Struct, frozen=True):
    """An outcome as it is stored."""

    winner: int | None
    reason: str


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A match at one moment. Nothing in it is checked until `replay`."""

    version: int = VERSION
    game: str
    level: dict[str, Any]
    options: dict[str, Any] = {}
    seats: tuple[Seat, ...]
    partners: Partners | msgspec.UnsetType = msgspec.UNSET
    round: str | msgspec.UnsetType = msgspec.UNSET
    clock: Clock | msgspec.UnsetType = msgspec.UNSET
    seed: int = 0
    started: datetime | None = None
    tags: dict[str, str] = {}
    result: Result | None = None
    inherited: bool | msgspec.UnsetType = msgspec.UNSET
    aided: tuple[int, ...] | msgspec.UnsetType = msgspec.UNSET
    counted: Counted | msgspec.UnsetType = msgspec.UNSET
    series: Series | msgspec.UnsetType = msgspec.UNSET
    moves: tuple[str, ...]
    joined: tuple[int, ...] = ()
    undone: tuple[str, ...] = ()

    @classmethod
    def of(cls, match: Match) -> Self:
        table, options = match.level.table(), [option.name for option in match.level.expanded().options()]
        local = match.remote is None  # a network match's record is the same on both sides
        return cls(
            game=match.game.key,
            level={key: value for key, value in table.items() if key not in options},
            options={name: table[name] for name in options if name in table},
            seats=tuple(seat.stored() for seat in match.seats),
            partners=match.partners if match.jobs(0) or match.jobs(1) else msgspec.UNSET,
            round=match.round or msgspec.UNSET,
            clock=match.clock or msgspec.UNSET,
            seed=match.seed,
            started=match.started,
            tags=match.tags,
            result=Result(match.outcome.winner, match.outcome.reason) if match.outcome else None,
            inherited=match.inherited or msgspec.UNSET,
            aided=tuple(sorted(match.aided)) if local and match.aided else msgspec.UNSET,
            counted=match.counted if local and match.counted else msgspec.UNSET,
            series=match.series if any(match.series) else msgspec.UNSET,
            moves=tuple(match.moves),
            joined=tuple(index for index, entry in enumerate(match.history) if entry.joined),
            undone=tuple(entry.move for entry in match.history[match.cursor :]),
        )

    @classmethod
    def decode(cls, text: str) -> Self:
        """Raises BadInput."""
        check_size(len(text), SIZE_LIMIT)
        return json_files.convert(json_files.parse_text(text), cls, VERSION)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises BadInput."""
        return json_files.convert(json_files.parse_file(path, SIZE_LIMIT), cls, VERSION)

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats as a match has them."""
        return tuple(seat.restored() for seat in self.seats)

    def encode(self) -> bytes:
        """Compact, for the network, where the size of a message is limited."""
        return msgspec.json.encode(self)

    def indented(self) -> bytes:
        """For files and the clipboard."""
        return json_files.encode(self)

    def replay(self) -> Match:
        """The match, with every move checked. Raises BadInput."""
        if len(self.moves) + len(self.undone) > MOST_MOVES:
            raise BadInput(tr("it has more than the limit of {limit:,} moves", limit=MOST_MOVES))
        match = self._opening()
        self._play(match, self.moves)
        with errors_in("undone"):
            self._play(match, self.undone)
        match.cursor, match.clock = len(self.moves), self.clock or None
        if self.result and self.result.winner not in (0, 1, None):
            raise BadInput(
                tr("the winner must be 0, 1 or null, not {found}", found=quoted(self.result.winner))
            )
        if self.result and not match.outcome:
            match.declared = Outcome.from_record(self.result.winner, self.result.reason)
        elif self.result and match.outcome and self.result.winner != match.outcome.winner:
            raise BadInput(_contradiction(self.result.winner, match.outcome.winner))
        return match

    def _opening(self) -> Match:
        game = find_game(self.game)
        with errors_in(tr("its level")):
            check_size(len(msgspec.json.encode([self.level, self.options])), 2 * LEVEL_LIMIT)
            table = respelt(self.level | self.options, ("game", "name"))
            level = level_from(game, {"game": game.key, "name": ""} | table)
        if len(self.seats) not in (2, 2 * game.seats_a_side):
            raise BadInput(
                trn(
                    "{game} cannot have {count} seats",
                    "{game} cannot have {count} seats",
                    len(self.seats),
                    game=game.key,
                )
            )
        seats_for([seat.kind for seat in self.seats])
        match = Match(level, self.players, self.seed, self.partners or "alternate")
        match.started, match.tags, match.round = self.started, self.tags, self.round or ""
        match.inherited = bool(self.inherited)
        match.aided, match.counted = frozenset(self.aided or ()), self.counted or None
        match.series = self.series or Series()
        return match

    def _play(self, match: Match, moves: Sequence[str]) -> None:
        joined = set(self.joined)
        for move in moves:
            try:
                match.play(move, match.cursor in joined)
            except IllegalMove as refusal:
                turn = match.turn_count + (not match.last or match.last.player != match.state.player)
                place = tr("turn {turn}, move {move}", turn=turn, move=match.cursor + 1)
                raise BadInput(f"{place}, {quoted(move)}: {refusal.text}") from None


def _contradiction(recorded: int | None, played: int | None) -> str:
    """The refusal of a record whose winner is not that of its moves."""
    if recorded is None:
        assert played is not None
        return tr("it records a draw, but its moves give a win for {side}", side=SIDES[played])
    if played is None:
        return tr("it records a win for {side}, but its moves give a draw", side=SIDES[recorded])
    facts = {"side": SIDES[recorded], "other": SIDES[played]}
    return tr("it records a win for {side}, but its moves give a win for {other}", **facts)
