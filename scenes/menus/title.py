"""The title screen: the logo writes itself while the games take turns."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.core.errors import BadInput, sentence
from game.core.game import Game
from game.core.i18n import tr
from game.match.seats import versus
from game.records import archive
from game.records.entry import Entry
from game.registry import GAMES
from scenes.editor.level_select import LevelSelectScene
from scenes.framework.context import Context
from scenes.framework.routes import ToCup, ToLobby
from scenes.framework.scene import ButtonSpec, Leave, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.logo import Logo
from scenes.input.actions import Action
from scenes.input.seating import Seating
from scenes.learning.course import CourseScene
from scenes.menus.game_select import GameSelectScene
from scenes.menus.match_setup import SetupScene
from scenes.menus.showcase import Showcase
from scenes.replays.listing import ListScene, continue_match
from scenes.settings.settings import SettingsScene
from scenes.ui.widgets import Callback

_CAPTION = (94, 540, 540, 30)


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.devices.seating = Seating()
        self.showcase = Showcase(self, lambda game: self.open(SetupScene(context, game)))
        self._logo_age = 0.0

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        page = viewport.rect(36, 20, 1204, 656)
        paper.page(self.theme, self.backdrop, page, viewport.scale)
        paper.rule_squares(self.theme, self.backdrop, page, page.center, 41 * viewport.scale)
        self.showcase.paint()
        self.write(self.theme.source.tagline, viewport.rect(120, 392, 500, 40), 28, across=0.5)
        self._caption = CachedRegion(self.backdrop, viewport.rect(*_CAPTION))
        self._logo = Logo(self.theme, viewport.rect(110, 56, 520, 336), self._logo_age)

    def put_away(self) -> None:
        super().put_away()
        self.showcase.put_away()
        del self._caption, self._logo

    def build(self) -> None:
        rect, context = self.viewport.rect, self.context
        yellow, blue, green = colours.YELLOW_NOTE, colours.BLUE_NOTE, colours.GREEN_NOTE
        self._caption.show("", lambda: None)
        first: list[ButtonSpec] = [
            ("cup", tr("Cup"), lambda: self.open(ToCup()), yellow),
            ("play", tr("Play"), self._game_choice(tr("Choose a game"), SetupScene), yellow),
            ("learn", tr("Learn"), self._game_choice(tr("Learn to play"), CourseScene), yellow),
        ]
        if saved := self._last_unfinished():
            first.insert(0, ("continue", tr("Continue"), lambda: continue_match(self, saved), green))
            about = f"{GAMES[saved.game].title}: {versus(saved.seats)}"
            self._caption.show(about, partial(self.write, about, rect(*_CAPTION), 20, colours.FAINT))
        else:
            self.focus.key = self.focus.key or "play"
        second: list[ButtonSpec] = [
            ("network", tr("Network"), lambda: self.open(ToLobby()), blue),
            ("replays", tr("Replays"), lambda: self.open(ListScene(context)), blue),
            ("editor", tr("Editor"), self._game_choice(tr("Make a level for"), LevelSelectScene), blue),
            ("settings", tr("Settings"), lambda: self.open(SettingsScene(context)), blue),
            ("quit", tr("Quit"), lambda: self.ask(Leave.QUIT), colours.PINK_NOTE),
        ]
        for row, top, height, font_size in ((first, 452, 78, 40), (second, 586, 52, 25)):
            width = 612 / len(row)
            for column, (key, words, command, colour) in enumerate(row):
                place = rect(90 + column * width, top, width - 14, height)
                self.button(key, words, place, command, colour, font_size)
        self.showcase.build()

    def _game_choice(self, heading: str, next_scene: Callable[[Context, Game], Scene]) -> Callback:
        return lambda: self.open(GameSelectScene(self.context, heading, next_scene))

    def _last_unfinished(self) -> Entry | None:
        """The newest unfinished match that opens. A newer one that does not is reported, once."""
        self.context.writer.wait()
        for entry in archive.unfinished():
            try:
                entry.match()
            except BadInput as error:
                self.context.say_once(tr("A saved match is left as it is. {why}", why=sentence(error)))
            else:
                return entry
        return None

    def handle(self, action: Action) -> None:
        if action.is_press:
            self._logo.finish()
            self._logo_age = self._logo.age
        super().handle(action)

    def back(self) -> None:
        self.focus.key = "quit"

    def update(self, seconds: float) -> None:
        self.showcase.update(seconds)
        self._logo.update(seconds)
        self._logo_age = self._logo.age

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.showcase.draw(surface)
        self._logo.draw(surface)
