"""The right of the title: the games take turns to play themselves, above a card for each."""

from functools import partial

from pygame import Rect, Surface

from game.core.game import Game
from game.registry import GAMES
from scenes.boards.demo import Demo, showcase_level
from scenes.boards.thumbnails import paint_level
from scenes.framework.routes import ToSetup
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import paper
from scenes.graphics.transition import Transition

_LEFT, _WIDTH, _GAP = 728, 488, 12
_STAGE, _CARDS_TOP, _CARDS_HEIGHT, _NAME = (_LEFT, 42, _WIDTH, 446), 510, 148, 30

TURN_SECONDS = 9.0
_DEALING_SECONDS = 0.12
"""From one card to the next. Each takes a frame's time to paint."""


class Showcase:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._games = list(GAMES.values())
        self.game = self._games[0]
        self._demos: dict[str, Demo] = {}
        self._sheet: CachedRegion | None = None
        self._age = self._turn_age = 0.0
        self._names: list[CachedRegion] = []
        """Of the cards that have been dealt."""
        self._fade: Transition | None = None

    @property
    def _demo(self) -> Demo:
        if self.game.key not in self._demos:
            self._demos[self.game.key] = Demo(self.game)
        return self._demos[self.game.key]

    @property
    def is_whole(self) -> bool:
        """Whether every card has been dealt."""
        return len(self._names) == len(self._games)

    def paint(self) -> None:
        """Nothing until time has passed, so that the window's first frame waits for no board."""
        self._sheet, self._names, self._fade = None, [], None
        if self._age:
            scene = self._scene
            self._stage = scene.viewport.rect(*_STAGE)
            paper.sheet(scene.theme, scene.backdrop, self._stage, scene.viewport.scale, lift=5)
            self._sheet = CachedRegion(scene.backdrop, self._stage)
            self._lay_out_demo()
            for _ in self._games[: int(self._age / _DEALING_SECONDS)]:
                self._deal()

    def put_away(self) -> None:
        if self._sheet:
            self._demo.board.put_away()
        self._sheet, self._names, self._fade = None, [], None

    def build(self) -> None:
        for index, game in enumerate(self._games):
            choose = partial(self._scene.open, ToSetup(game.key))
            self._scene.drawn_button(game.key, self._card(index), choose, game.title)

    def _card(self, index: int) -> Rect:
        step = (_WIDTH + _GAP) / len(self._games)
        return self._scene.viewport.rect(_LEFT + index * step, _CARDS_TOP, step - _GAP, _CARDS_HEIGHT)

    def _name_place(self, index: int) -> Rect:
        card = self._card(index)
        return card.move_to(height=self._scene.viewport.px(_NAME), bottom=card.bottom)

    def _lay_out_demo(self) -> None:
        scene, scale = self._scene, self._scene.viewport.scale
        area = self._stage.inflate(-20 * scale, -20 * scale)
        lay_out = partial(self._demo.lay_out, scene.theme, scene.backdrop, self._stage, area, scale * 0.9)
        assert self._sheet
        self._sheet.show(self.game.key, lay_out)

    def _deal(self) -> None:
        scene, index = self._scene, len(self._names)
        card, name, scale = self._card(index), self._name_place(index), scene.viewport.scale
        paper.sheet(scene.theme, scene.backdrop, card, scale, colours.CARD, lift=4)
        picture = card.move_to(height=card.height - name.height)
        paint_level(scene.theme, scene.backdrop, picture, scale, showcase_level(self._games[index]))
        self._names.append(CachedRegion(scene.backdrop, name))
        self._write_names()

    def _write_names(self) -> None:
        for index, (game, name) in enumerate(zip(self._games, self._names, strict=False)):
            name.show(game is self.game, partial(self._write_name, game, self._name_place(index)))

    def _write_name(self, game: Game, place: Rect) -> None:
        scene, margin = self._scene, self._scene.viewport.px(8)
        used = scene.write(game.title, place.inflate(-margin, 0), 21, across=0.5)
        if game is self.game:
            paper.highlight(scene.theme, scene.backdrop, used.inflate(2 * margin, 0).clip(place))

    def _show(self, game: Game) -> None:
        """Its match goes on from where it was left."""
        self._turn_age = 0.0
        if game is not self.game:
            self._fade = Transition(self._scene.backdrop.subsurface(self._stage).copy(), slide=0)
            self._demo.board.put_away()
            self.game = game
            self._lay_out_demo()
            self._write_names()

    def update(self, seconds: float) -> None:
        """The game whose card has the focus keeps the turn."""
        self._age += seconds
        self._turn_age += seconds
        redraw.moving(not self.is_whole)
        if not self._sheet:
            self.paint()
            return
        if len(self._names) < min(len(self._games), int(self._age / _DEALING_SECONDS)):
            self._deal()
        elif focused := GAMES.get(self._scene.focus.key):
            self._show(focused)
        elif self._turn_age > TURN_SECONDS and redraw.attended:
            self._show(self._games[(self._games.index(self.game) + 1) % len(self._games)])
        self._demo.update(seconds)
        if self._fade:
            self._fade.update(seconds)
            self._fade = self._fade if self._fade.progress < 1 else None

    def draw(self, surface: Surface) -> None:
        if self._sheet:
            self._demo.board.draw(surface)
        if self._fade:
            self._fade.draw(surface.subsurface(self._stage))
