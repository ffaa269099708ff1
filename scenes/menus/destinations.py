"""Where the title's buttons lead. These screens need the games, so the title loads them late."""

from collections.abc import Callable

from game.core.errors import BadInput, sentence
from game.core.game import Game
from game.core.i18n import tr
from game.match.seats import versus
from game.records import archive
from game.records.entry import Entry
from game.registry import GAMES
from scenes.editor.level_select import LevelSelectScene
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.learning.course import CourseScene
from scenes.menus.game_select import GameSelectScene
from scenes.menus.match_setup import SetupScene
from scenes.replays.listing import ListScene, continue_match
from scenes.settings.settings import SettingsScene


def play(title: Scene) -> None:
    _choose_game(title, tr("Choose a game"), SetupScene)


def learn(title: Scene) -> None:
    _choose_game(title, tr("Learn to play"), CourseScene)


def editor(title: Scene) -> None:
    _choose_game(title, tr("Make a level for"), LevelSelectScene)


def _choose_game(title: Scene, heading: str, next_scene: Callable[[Context, Game], Scene]) -> None:
    title.open(GameSelectScene(title.context, heading, next_scene))


def replays(title: Scene) -> None:
    title.open(ListScene(title.context))


def settings(title: Scene) -> None:
    title.open(SettingsScene(title.context))


def resume(title: Scene, saved: Entry) -> None:
    continue_match(title, saved)


def last_unfinished(context: Context) -> Entry | None:
    """The newest unfinished match that opens. A newer one that does not is reported, once."""
    context.writer.wait()
    for entry in archive.unfinished():
        try:
            entry.match()
        except BadInput as error:
            context.say_once(tr("A saved match is left as it is. {why}", why=sentence(error)))
        else:
            return entry
    return None


def caption(saved: Entry) -> str:
    return f"{GAMES[saved.game].title}: {versus(saved.seats)}"
