"""A game's lessons and puzzles: the shipped ones, and the user's own."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ..core.errors import BadInput, errors_in
from ..core.game import Game
from ..storage.files import INSTALL_DIR, legible, read_text
from ..storage.level_toml import SIZE_LIMIT, parse_level
from ..storage.levels import own_folder
from .exercise import Exercise
from .proof import check


class Course(NamedTuple):
    exercises: list[Exercise]
    problems: list[str]


def read_exercise(path: Path) -> Exercise:
    """Raises BadInput, naming the file."""
    with errors_in(path.name):
        return Exercise.from_table(parse_level(read_text(path, SIZE_LIMIT)), legible(path.stem))


def shipped_folder(game: Game, kind: str) -> Path:
    return INSTALL_DIR / "levels" / game.key / f"{kind}s"


def has_lessons(game: Game) -> bool:
    return any(shipped_folder(game, "lesson").glob("*.toml"))


def course(game: Game, kind: str) -> Course:
    """The lessons or the puzzles, in order. A broken file of the user's is reported and hides no other."""
    exercises, problems = list(map(read_exercise, shipped_folder(game, kind).glob("*.toml"))), []
    own: list[Path] = []
    with suppress(OSError):
        own = sorted((own_folder(game) / f"{kind}s").glob("[!.]*.toml"))
    for path in own:
        try:
            exercise = read_exercise(path)
            with errors_in(path.name):
                check(exercise, prove=False)
            exercises.append(replace(exercise, key=f"own/{exercise.key}"))
        except BadInput as error:
            problems.append(str(error))
    return Course(sorted(exercises, key=lambda exercise: (exercise.order, exercise.key)), problems)
