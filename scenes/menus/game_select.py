"""The choice of game: a card for each, with a live picture."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core.game import Game
from game.core.i18n import Text
from game.registry import GAMES
from scenes.boards.demo import Demo
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.graphics.redraw import reports_changes


class GameSelectScene(Scene):
    def __init__(self, context: Context, heading: Text, next_scene: Callable[[Context, Game], Scene]) -> None:
        super().__init__(context)
        self._heading = heading
        self._next_scene = next_scene
        self._demos = [Demo(game) for game in GAMES.values()]
        self.focus.key = context.preferences.choices.game

    def _card(self, index: int) -> Rect:
        width, gap = min(640, 1200 / len(GAMES) - 24), 24
        left = 640 - (len(GAMES) * (width + gap) - gap) / 2
        return self.viewport.rect(left + index * (width + gap), 112, width, 550)

    def paint(self) -> None:
        super().paint()
        viewport, px = self.viewport, self.viewport.px
        self.heading(self._heading)
        for index, (game, demo) in enumerate(zip(GAMES.values(), self._demos, strict=True)):
            card = self._card(index)
            self.index_card(card, heading=68)
            inner = card.inflate(-px(36), 0)
            title = Rect(inner.left, card.top + px(8), inner.width, px(58))
            self.write(game.title, title, 44, across=0.5)
            picture = Rect(card.left, card.top + px(70), card.width, px(396))
            area = picture.inflate(-px(16), -px(16))
            demo.lay_out(self.theme, self.backdrop, picture, area, viewport.scale * 0.8)
            blurb = Rect(inner.left, picture.bottom + px(6), inner.width, px(72))
            self.write(game.blurb, blurb, 24, across=0.5)

    def put_away(self) -> None:
        super().put_away()
        for demo in self._demos:
            demo.board.put_away()

    def build(self) -> None:
        for index, game in enumerate(GAMES.values()):
            self.drawn_button(game.key, self._card(index), partial(self._choose, game), game.title)
        self.back_button()

    def _choose(self, game: Game) -> None:
        self.context.preferences.choices.game = game.key
        self.context.preferences.save()
        self.open(self._next_scene(self.context, game))

    @reports_changes
    def update(self, seconds: float) -> None:
        for demo in self._demos:
            demo.update(seconds)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        for demo in self._demos:
            demo.board.draw(surface)
