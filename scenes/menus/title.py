"""The title screen: the logo writes itself while the games take turns."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.core.i18n import tr
from game.records.folders import may_have_unfinished
from scenes import late
from scenes.framework.context import Context
from scenes.framework.routes import ToCup, ToLobby
from scenes.framework.scene import ButtonSpec, Leave, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.logo import Logo
from scenes.input.actions import Action
from scenes.input.seating import Seating

if TYPE_CHECKING:
    from game.records.entry import Entry
    from scenes.menus import destinations, showcase
else:
    destinations, showcase = late.module("scenes.menus.destinations"), late.module("scenes.menus.showcase")

_CAPTION = (94, 540, 540, 30)


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.devices.seating = Seating()
        self.showcase = None if late.pending() else showcase.Showcase(self)
        """At launch there is none until the games have been loaded."""
        self._saved: Entry | None = None
        self._logo_age = 0.0

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        page = viewport.rect(36, 20, 1204, 656)
        paper.page(self.theme, self.backdrop, page, viewport.scale)
        paper.rule_squares(self.theme, self.backdrop, page, page.center, 41 * viewport.scale)
        if self.showcase:
            self.showcase.paint()
        self.write(self.theme.source.tagline, viewport.rect(120, 392, 500, 40), 28, across=0.5)
        self._caption = CachedRegion(self.backdrop, viewport.rect(*_CAPTION))
        self._logo = Logo(self.theme, viewport.rect(110, 56, 520, 336), self._logo_age)

    def put_away(self) -> None:
        super().put_away()
        if self.showcase:
            self.showcase.put_away()
        del self._caption, self._logo

    def build(self) -> None:
        yellow, blue, green = colours.YELLOW_NOTE, colours.BLUE_NOTE, colours.GREEN_NOTE
        first: list[ButtonSpec] = [
            ("cup", tr("Cup"), lambda: self.open(ToCup()), yellow),
            ("play", tr("Play"), lambda: destinations.play(self), yellow),
            ("learn", tr("Learn"), lambda: destinations.learn(self), yellow),
        ]
        self._offers_to_continue = self._find_saved() if self.showcase else may_have_unfinished()
        if self._offers_to_continue:
            first.insert(0, ("continue", tr("Continue"), self._continue, green))
        else:
            self.focus.key = self.focus.key or "play"
        second: list[ButtonSpec] = [
            ("network", tr("Network"), lambda: self.open(ToLobby()), blue),
            ("replays", tr("Replays"), lambda: destinations.replays(self), blue),
            ("editor", tr("Editor"), lambda: destinations.editor(self), blue),
            ("settings", tr("Settings"), lambda: destinations.settings(self), blue),
            ("quit", tr("Quit"), lambda: self.ask(Leave.QUIT), colours.PINK_NOTE),
        ]
        for row, top, height, font_size in ((first, 452, 78, 40), (second, 586, 52, 25)):
            width = 612 / len(row)
            for column, (key, words, command, colour) in enumerate(row):
                place = self.viewport.rect(90 + column * width, top, width - 14, height)
                self.button(key, words, place, command, colour, font_size)
        if self.showcase:
            self.showcase.build()

    def _add_games(self) -> None:
        """The buttons are not made again unless they must be, as the mouse may be holding one down."""
        self.showcase = showcase.Showcase(self)
        self.showcase.build()
        self.stale |= self._find_saved() != self._offers_to_continue

    def _find_saved(self) -> bool:
        """Whether there is a match to continue. The caption says which."""
        self._saved = destinations.last_unfinished(self.context)
        about, place = destinations.caption(self._saved) if self._saved else "", self.viewport.rect(*_CAPTION)
        self._caption.show(about, partial(self.write, about, place, 20, colours.FAINT))
        return self._saved is not None

    def _continue(self) -> None:
        if saved := self._saved or destinations.last_unfinished(self.context):
            destinations.resume(self, saved)

    def handle(self, action: Action) -> None:
        if action.is_press:
            self._logo.finish()
            self._logo_age = self._logo.age
        super().handle(action)

    def back(self) -> None:
        self.focus.key = "quit"

    @reports_changes
    def update(self, seconds: float) -> None:
        if self.showcase:
            self.showcase.update(seconds)
        elif not late.pending():
            self._add_games()
        self._logo.update(seconds)
        self._logo_age = self._logo.age

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self.showcase:
            self.showcase.draw(surface)
        self._logo.draw(surface)
