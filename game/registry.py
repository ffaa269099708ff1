"""The registered games."""

from os import PathLike

from game import animal_soccer, paper_grid, paper_soccer
from game.core.errors import unknown
from game.core.game import Game
from game.core.state import State
from game.storage.levels import load_level

GAMES: dict[str, Game] = {game.key: game for game in (paper_soccer.GAME, paper_grid.GAME, animal_soccer.GAME)}


def find_game(key: str) -> Game:
    """The game called `key`. Raises BadInput."""
    if key not in GAMES:
        raise unknown("game", key, GAMES)
    return GAMES[key]


def new_game(game: str, level: str | PathLike[str] | None = None, **options: object) -> State:
    """The opening position of `game`.

    `level` is a level's name or the path of a level file, and `options` override what it says.
    Anything unknown or out of range raises a ValueError that names what is allowed.
    """
    return load_level(find_game(game), level).with_options(options).start()
