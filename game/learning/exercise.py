"""A lesson or a puzzle, as its file has it. Its text is translated in the context "lesson" when shown."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from ..core.errors import BadInput, errors_in, quoted
from ..core.game import Game
from ..core.i18n import lazy, tr, trc
from ..core.level import Level
from ..core.parsing import converted, respelt
from ..core.puzzle_themes import PuzzleTheme
from ..registry import find_game
from ..storage.levels import level_from

ShortText = Annotated[str, Meta(max_length=300)]

DIFFICULTIES = {1: lazy("Gentle"), 2: lazy("Tricky"), 3: lazy("Fiendish")}
"""The words for a puzzle's `difficulty`."""


class Step(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Asks for a move to `accept`, or for a win in `turns`, or to `defend`, or only to be read."""

    say: ShortText
    moves: str | None = None
    """The position, from the level's start. Without it, the step goes on from the one before."""
    then: str = ""
    """Moves that are played for the learner to watch, before the task."""
    accept: tuple[str, ...] = ()
    whole_turn: bool = False
    turns: Annotated[int, Meta(ge=0, le=5)] = 0
    defend: bool = False
    """With `turns = 1`: the task is to leave the other side no way to win or score in its next turn."""
    rolls: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    """The die's face in each turn after the first."""
    solution: str = ""
    """The first turn of a win, for hints and for the proof."""
    wrong: ShortText = ""
    answers: dict[str, ShortText] = {}
    done: ShortText = ""

    def accepts(self, move: str) -> bool:
        return any(fnmatchcase(move, pattern) for pattern in self.accept)

    def answer_to(self, move: str) -> str:
        matching = (text for pattern, text in self.answers.items() if fnmatchcase(move, pattern))
        return trc("lesson", next(matching, self.wrong))


class _File(Struct, kw_only=True, forbid_unknown_fields=True):
    game: str
    kind: Literal["lesson", "puzzle"]
    name: Annotated[str, Meta(max_length=60)]
    order: int = 1000
    basic: bool = False
    difficulty: Annotated[int, Meta(ge=1, le=3)] = 1
    theme: str = ""
    level: dict[str, object] = {}
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=40)]


def level_of(game: Game, table: Mapping[str, object]) -> Level:
    """The level that a file gives under `level`. Raises BadInput."""
    with errors_in(tr("its level")):
        return level_from(
            game, {"game": game.key, "name": str(game.title)} | respelt(table, ("game", "name"))
        )


class Exercise(Struct, frozen=True):
    key: str
    """What progress is remembered under."""
    kind: str
    name: str
    order: int
    basic: bool
    difficulty: int
    level: Level
    steps: tuple[Step, ...]
    theme: str = ""
    """A key of the game's `solver_hooks.themes`, or nothing."""

    @property
    def idea(self) -> PuzzleTheme | None:
        """What `theme` stands for."""
        return find_game(self.level.game).solver_hooks.themes.get(self.theme)

    @property
    def title(self) -> str:
        return trc("lesson", self.name)

    @classmethod
    def from_table(cls, table: Mapping[str, object], stem: str) -> Self:
        """Its moves are not tried. Raises BadInput."""
        file = converted(table, _File)
        game = find_game(file.game)
        level = level_of(game, file.level)
        if file.theme and file.theme not in (themes := game.solver_hooks.themes):
            words = tr(
                "unknown theme {theme}; this game has {themes}",
                theme=quoted(file.theme),
                themes=", ".join(themes) or "-",
            )
            raise BadInput(words)
        key = f"{game.key}/{file.kind}/{stem}"
        return cls(
            key, file.kind, file.name, file.order, file.basic, file.difficulty, level, file.steps, file.theme
        )
