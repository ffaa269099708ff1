"""A run of puzzles that harden until three are missed, and the file that they are drawn from."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, Struct

from ..core.errors import BadInput, errors_in
from ..core.game import Game
from ..core.i18n import tr
from ..core.level import Level
from ..core.parsing import converted
from ..registry import find_game
from ..storage.files import KB, read_text
from ..storage.level_toml import parse_level
from . import proof
from .course import shipped_folder
from .exercise import Exercise, ShortText, Step, level_of

KIND = "run"
SIZE_LIMIT = 512 * KB
LIVES = 3
PUZZLES_A_STAGE = 2

Percent = Annotated[int, Meta(ge=0, le=100)]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=60)]
    moves: str
    solution: str
    theme: str = ""
    rating: Annotated[int, Meta(ge=0, le=9999)] = 0
    """That of the player who had it in a real game, if any did."""
    found: bool = False
    """Whether that player found the win."""


class Stage(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Puzzles of one kind."""

    about: str = ""
    turns: Annotated[int, Meta(ge=1, le=5)]
    say: ShortText
    wrong: ShortText
    found: tuple[Percent, ...] = ()
    """How often players of each of the file's `ratings` found a win of this kind."""
    puzzles: Annotated[tuple[Position, ...], Meta(min_length=1)]


class _File(Struct, kw_only=True, forbid_unknown_fields=True):
    game: str
    kind: Literal["run"]
    name: Annotated[str, Meta(max_length=60)]
    credit: ShortText = ""
    ratings: tuple[int, ...] = ()
    level: dict[str, object] = {}
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]


class Puzzle(NamedTuple):
    stage: Stage
    position: Position


class PuzzleSet(Struct, frozen=True):
    """A run's file. Its stages go from the easiest to the hardest."""

    level: Level
    credit: str
    ratings: tuple[int, ...]
    stages: tuple[Stage, ...]
    shipped: bool = False
    """Only the game's own run has a best score."""

    @classmethod
    def from_table(cls, table: Mapping[str, object], shipped: bool = False) -> Self:
        """Its moves are not tried. Raises BadInput."""
        file = converted(table, _File)
        for number, stage in enumerate(file.stages, 1):
            if stage.found and len(stage.found) != len(file.ratings):
                with errors_in(tr("stage {number}", number=number)):
                    raise BadInput(tr("`found` must have one figure for each of the `ratings`"))
        return cls(
            level_of(find_game(file.game), file.level), file.credit, file.ratings, file.stages, shipped
        )

    @property
    def puzzles(self) -> list[Puzzle]:
        return [Puzzle(stage, position) for stage in self.stages for position in stage.puzzles]

    def exercise(self, puzzle: Puzzle) -> Exercise:
        stage, position = puzzle
        step = Step(
            say=stage.say,
            moves=position.moves,
            turns=stage.turns,
            solution=position.solution,
            wrong=stage.wrong,
        )
        difficulty = 1 + 3 * self.stages.index(stage) // len(self.stages)
        return Exercise(
            "", "puzzle", position.name, 0, False, difficulty, self.level, (step,), position.theme
        )

    def found_by(self, stage: Stage, rating: int) -> tuple[int, int] | None:
        """The nearest rating that was measured, and the percentage of such wins that its players found."""
        measured = zip(self.ratings, stage.found, strict=False)
        return min(measured, key=lambda pair: abs(pair[0] - rating), default=None)

    def check(self, prove: bool = True) -> None:
        """As `proof.check`, for every puzzle. Raises BadInput."""
        for number, stage in enumerate(self.stages, 1):
            for place, position in enumerate(stage.puzzles, 1):
                with errors_in(tr("stage {stage}, puzzle {number}", stage=number, number=place)):
                    proof.check(self.exercise(Puzzle(stage, position)), prove)


def run_file(game: Game) -> Path:
    return shipped_folder(game, KIND) / "run.toml"


def has_run(game: Game) -> bool:
    return run_file(game).exists()


def shipped_set(game: Game) -> PuzzleSet:
    return PuzzleSet.from_table(parse_level(read_text(run_file(game), SIZE_LIMIT), SIZE_LIMIT), shipped=True)


class Run:
    """A few puzzles of each stage in turn. After the last stage come all the others, the hardest first."""

    def __init__(self, puzzles: PuzzleSet, random: Random, best_before: int = 0) -> None:
        self.puzzles, self.best_before = puzzles, best_before
        shuffled = [
            [Puzzle(stage, position) for position in random.sample(stage.puzzles, len(stage.puzzles))]
            for stage in puzzles.stages
        ]
        self._order = [puzzle for stage in shuffled for puzzle in stage[:PUZZLES_A_STAGE]]
        self._order += [puzzle for stage in reversed(shuffled) for puzzle in stage[PUZZLES_A_STAGE:]]
        self.results: list[bool] = []
        """Whether each puzzle so far was solved."""

    @property
    def score(self) -> int:
        return sum(self.results)

    @property
    def best(self) -> int:
        return max(self.score, self.best_before)

    @property
    def is_best(self) -> bool:
        return self.score > self.best_before

    @property
    def lives(self) -> int:
        return LIVES - self.results.count(False)

    @property
    def over(self) -> bool:
        return not self.lives or len(self.results) == len(self._order)

    @property
    def puzzle(self) -> Puzzle:
        """The next to be answered."""
        return self._order[len(self.results)]

    @property
    def missed(self) -> list[Puzzle]:
        return [puzzle for puzzle, solved in zip(self._order, self.results, strict=False) if not solved]

    def answer(self, solved: bool) -> None:
        assert not self.over
        self.results.append(solved)
