"""The registered games."""

from os import PathLike
from typing import cast

from . import animal_soccer, paper_grid, paper_soccer
from .core.errors import bad_choice
from .core.game import Game, S
from .core.i18n import tr
from .core.level import L
from .core.state import State
from .storage.levels import load_level

GAMES: dict[str, Game] = {}


def register(game: Game[S, L]) -> None:
    """Its types are forgotten here. That is safe, since a game is only handed its own states and levels."""
    GAMES[game.key] = cast(Game, game)


register(paper_soccer.GAME)
register(paper_grid.GAME)
register(animal_soccer.GAME)


def find_game(key: str) -> Game:
    """The game called `key`. Raises BadInput."""
    if key not in GAMES:
        raise bad_choice(tr("unknown game"), key, GAMES)
    return GAMES[key]


def new_game(game: str, level: str | PathLike[str] | None = None, **options: object) -> State:
    """The opening position of `game`.

    `level` is a level's name or the path of a level file, and `options` override what it says.
    Anything unknown or out of range raises a ValueError that names what is allowed.
    """
    return load_level(find_game(game), level).with_options(options).start()
