"""Our record of a match: versioned JSON."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self

import msgspec

from game.core.errors import BadInput, errors_in, quoted
from game.core.parsing import PLAIN_QUOTES, parse_forgivingly
from game.core.state import SIDES, IllegalMove, Outcome
from game.match.match import Match
from game.match.seats import Seat, seats_for
from game.registry import find_game
from game.storage.files import MB, check_size
from game.storage.level_toml import SIZE_LIMIT as LEVEL_LIMIT
from game.storage.levels import level_from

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
    seed: int = 0
    started: datetime | None = None
    tags: dict[str, str] = {}
    result: Result | None = None
    moves: tuple[str, ...]
    joined: frozenset[int] = frozenset()
    undone: tuple[str, ...] = ()

    @classmethod
    def of(cls, match: Match) -> Self:
        table, options = match.level.table(), [option.name for option in match.level.expanded().options()]
        return cls(
            game=match.game.key,
            level={key: value for key, value in table.items() if key not in options},
            options={name: table[name] for name in options},
            seats=match.seats,
            seed=match.seed,
            started=match.started,
            tags=match.tags,
            result=Result(match.outcome.winner, match.outcome.reason) if match.outcome else None,
            moves=tuple(match.moves),
            joined=frozenset(index for index, entry in enumerate(match.history) if entry.joined),
            undone=tuple(entry.move for entry in match.history[match.cursor :]),
        )

    @classmethod
    def decode(cls, text: str) -> Self:
        """Raises BadInput."""
        check_size(len(text), SIZE_LIMIT)
        table = parse_json(text, VERSION)
        try:
            return msgspec.convert(table, cls)
        except msgspec.ValidationError as error:
            raise BadInput(f"it is damaged: {str(error).replace('`$.', '`')}") from None

    def encode(self) -> bytes:
        """One key a line."""
        table = msgspec.structs.asdict(self) | {"joined": sorted(self.joined)}
        lines = (b'  "%s": %s' % (key.encode(), msgspec.json.encode(value)) for key, value in table.items())
        return b"{\n" + b",\n".join(lines) + b"\n}\n"

    def replay(self) -> Match:
        """The match, with every move checked. Raises BadInput."""
        if len(self.moves) + len(self.undone) > MOST_MOVES:
            raise BadInput(f"it has more than the limit of {MOST_MOVES:,} moves")
        match = self._opening()
        self._play(match, self.moves)
        with errors_in("undone"):
            self._play(match, self.undone)
        match.cursor = len(self.moves)
        if self.result and self.result.winner not in (0, 1, None):
            raise BadInput(f"the winner must be 0, 1 or null, not {quoted(self.result.winner)}")
        if self.result and not match.outcome:
            match.declared = Outcome.from_record(self.result.winner, self.result.reason)
        elif self.result and match.outcome and self.result.winner != match.outcome.winner:
            raise BadInput(
                f"it records {_verdict(self.result)}, but its moves give {_verdict(match.outcome)}"
            )
        return match

    def _opening(self) -> Match:
        game = find_game(self.game)
        with errors_in("its level"):
            check_size(len(msgspec.json.encode([self.level, self.options])), 2 * LEVEL_LIMIT)
            level = level_from(game, {"game": game.key, "name": ""} | self.level | self.options)
        if len(self.seats) not in (2, 2 * game.seats_a_side):
            raise BadInput(f"{game.key} cannot have {len(self.seats)} seats")
        seats_for([seat.kind for seat in self.seats])
        match = Match(level, self.seats, self.seed)
        match.started, match.tags = self.started, self.tags
        return match

    def _play(self, match: Match, moves: Sequence[str]) -> None:
        for move in moves:
            try:
                match.play(move, match.cursor in self.joined)
            except IllegalMove as refusal:
                turn = match.turn_count + (not match.last or match.last.player != match.state.player)
                raise BadInput(f"turn {turn}, move {match.cursor + 1}, {quoted(move)}: {refusal}") from None


def parse_json(text: str, newest: int) -> dict[str, Any]:
    """The object in a stored file, whose version is at most `newest`. Raises BadInput."""
    table = parse_forgivingly(text, msgspec.json.decode, _tidy, "JSON")
    if not isinstance(table, dict) or type(version := table.get("version")) is not int or version < 1:
        raise BadInput('it is not one of our files, whose "version" is a whole number such as 1')
    if version > newest:
        raise BadInput(
            f"it is from a newer version of Paper Arcade (format {quoted(version)}); update to open it"
        )
    return table


def _tidy(text: str) -> str:
    """Without any words round the braces, and with straight quotes."""
    text = text[max(0, text.find("{")) : text.rfind("}") + 1 or None]
    return (
        text
        if text.count('"') > sum(text.count(chr(sign)) for sign in PLAIN_QUOTES)
        else text.translate(PLAIN_QUOTES)
    )


def _verdict(outcome: Outcome | Result) -> str:
    return "a draw" if outcome.winner is None else f"a win for {SIDES[outcome.winner]}"
