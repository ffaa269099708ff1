"""The contract that every game's states meet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, Protocol, Self

from .i18n import LazyText, lazy, noun

CHANCE: Final = -1
"""The player to move when the die is to be rolled."""

SIDES: Final = (noun("Blue"), noun("Red"))
"""What players 0 and 1 are called in sentences."""


class Code(Enum):
    """Why a game ended or a move was refused. Each game has its own codes, whose values are sentences."""

    def text(self, **facts: object) -> LazyText:
        sentence: LazyText = self.value
        return sentence.fill(**facts)


class CommonEnding(Code):
    RESIGNED = lazy("{side} resigned.")
    OUT_OF_ROOM = lazy("{side} was running out of room, and resigned.")
    OUT_OF_TIME = lazy("{side} ran out of time.")
    FORFEITED = lazy("{side} resigned, or ran out of time.")
    DRAW_AGREED = lazy("A draw was agreed.")
    RECORDED = lazy("{reason}")


class CommonRefusal(Code):
    GAME_OVER = lazy("The game is over.")
    MATCH_OVER = lazy("The match is over.")
    NO_ROLL_DUE = lazy("It is not time to roll.")
    QUOTED = lazy("{reason}")


class IllegalMove(ValueError):
    """A move that is refused. Its message is in English, and its `text` in the player's language.

    A str in place of the code is a sentence from elsewhere, such as a lesson's file.
    """

    def __init__(self, code: Code | str = "", /, **facts: object) -> None:
        self.code = code if isinstance(code, Code) else CommonRefusal.QUOTED
        self.facts = facts if isinstance(code, Code) else {"reason": code}
        self.text = self.code.text(**self.facts)
        super().__init__(self.text.english)


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    code: Code
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)

    @property
    def text(self) -> LazyText:
        return self.code.text(**self.facts)

    @property
    def reason(self) -> str:
        """In English, as records and the Python interface have it."""
        return self.text.english

    @classmethod
    def on_goals(cls, score: tuple[int, int], code: Code, **facts: object) -> Self:
        """Most goals wins, and level is a draw. The score is in the facts `blue` and `red`."""
        blue, red = score
        return cls(None if blue == red else int(red > blue), code, {"blue": blue, "red": red, **facts})

    @classmethod
    def from_record(cls, winner: int | None, reason: str) -> Self:
        """A result that did not come about on the board. An unknown reason is kept as it is."""
        facts = {} if winner is None else {"side": SIDES[winner == 0]}
        losses = [CommonEnding.RESIGNED, CommonEnding.OUT_OF_TIME, CommonEnding.FORFEITED]
        codes = losses if facts else [CommonEnding.DRAW_AGREED]
        known = (cls(winner, code, facts) for code in codes if code.text(**facts).english == reason)
        return next(known, cls(winner, CommonEnding.RECORDED, {"reason": reason}))


class State(Protocol):
    """A position. It never changes: `play` returns a new one."""

    @property
    def player(self) -> int:
        """Who moves next: 0, 1 or CHANCE."""

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""

    @property
    def score(self) -> tuple[int, int]:
        """The goals of each side."""

    def moves(self) -> list[str]:
        """The legal moves in a fixed order; empty once the game is over."""

    def play(self, move: str) -> Self:
        """The position after `move`. Raises IllegalMove."""
