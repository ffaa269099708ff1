"""Finding and reading level files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..core.editor_tools import EditorTools
from ..core.errors import BadInput, bad_choice, errors_in, quoted
from ..core.game import Game
from ..core.i18n import tr
from ..core.level import L, Level
from .files import INSTALL_DIR, home, legible, read_text
from .level_toml import SIZE_LIMIT, parse_level

RANDOM_LEVEL = "random"


class LevelList(NamedTuple):
    """A game's levels by name, in menu order, and a line for each file that is broken."""

    levels: dict[str, Level]
    problems: list[str]


def level_files(game: Game) -> dict[str, Path]:
    """The shipped levels and the user's own. An own level with a shipped name is `my-NAME`."""
    found: dict[str, Path] = {}
    for folder in (INSTALL_DIR / "levels" / game.key, own_folder(game)):
        for path in toml_files(folder):
            name = legible(path.stem)
            while name in found or name in game.generated_levels or name == RANDOM_LEVEL:
                name = f"my-{name}"
            found[name] = path
    return found


def toml_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        paths = sorted(folder.iterdir())
        return [path for path in paths if path.suffix.lower() == ".toml" and not path.name.startswith(".")]
    return []


def shipped(game: Game) -> list[str]:
    """The names of the level files that come with the program."""
    return sorted(path.stem for path in (INSTALL_DIR / "levels" / game.key).glob("*.toml"))


def resolve_level(game: Game, level: str | None, random: Random) -> str:
    """A name for `load_level`: the default for None, and a shipped level for RANDOM_LEVEL."""
    if level == RANDOM_LEVEL:
        return random.choice(shipped(game) or [game.default_level])
    return game.default_level if level is None else level


def load_level(game: Game, level: str | os.PathLike[str] | None = None) -> Level:
    """The level with that name or path; the game's default for None. Raises BadInput."""
    files = level_files(game)
    wanted = game.default_level if level is None else os.fspath(level)
    if wanted in game.generated_levels:
        return game.generated_levels[wanted]
    if path := files.get(legible(wanted)):
        return read_level(game, path)
    if os.path.isfile(wanted):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return read_level(game, Path(wanted))
    allowed = [*files, *game.generated_levels, tr("the path of a level file")]
    raise bad_choice(tr("unknown level"), wanted, allowed)


def read_level(game: Game, path: Path) -> Level:
    """The level in a file. Raises BadInput, naming the file."""
    with errors_in(path.name):
        return level_from(game, {"name": legible(path.stem)} | parse_level(read_text(path, SIZE_LIMIT)))


def level_from(game: Game, table: Mapping[str, object]) -> Level:
    """The playable level that a table describes. Raises BadInput."""
    if "game" not in table:
        raise BadInput(tr('it must say game = "{game}"', game=game.key))
    if table["game"] != game.key:
        found = quoted(table["game"])
        raise BadInput(tr('it must say game = "{game}", not {found}', game=game.key, found=found))
    return game.read_level(table).playable()


def own_folder(game: Game) -> Path:
    return home() / "levels" / game.key


def saved_in(tools: EditorTools[L]) -> Path:
    """The folder for what these tools make."""
    return home() / tools.folder / tools.blank.game


def list_levels(game: Game) -> LevelList:
    """Every level of `game`. A broken file is reported and hides no other."""
    levels, problems = dict(game.generated_levels), []
    for name, path in level_files(game).items():
        try:
            levels[name] = read_level(game, path)
        except BadInput as error:
            problems.append(str(error))
    return LevelList(dict(sorted(levels.items(), key=lambda item: item[1].order)), problems)
