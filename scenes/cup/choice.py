"""The choice of cup: a card for each, which shows how far it has got."""

from functools import partial

from pygame import Rect

from game.core.i18n import tr
from game.cup.cup import list_cups
from game.cup.standing import Standing
from game.match.cups import Cup
from game.match.seats import CPU_NAMES
from game.registry import GAMES
from scenes.boards.thumbnails import left_out
from scenes.cup.name_button import name_button
from scenes.cup.page import CupScene
from scenes.cup.pictures import medallion_of, snapshot
from scenes.framework.context import Context
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.sprites.trophy import star, trophy
from scenes.graphics.surfaces import placed

_A_PAGE, _WIDTH, _GAP = 3, 376, 24


class CupChoiceScene(Scene):
    draws_in_build = True

    def __init__(self, context: Context, focused: str = "") -> None:
        """`focused` is a cup's key."""
        super().__init__(context)
        lists = [list_cups(game) for game in GAMES.values()]
        self.cups = sorted((cup for one in lists for cup in one.cups), key=lambda cup: cup.is_own)
        index = next((index for index, cup in enumerate(self.cups) if cup.key == focused), 0)
        self._first, self.focus.key = index - index % _A_PAGE, focused
        context.say_once(left_out([problem for one in lists for problem in one.problems]))

    def paint(self) -> None:
        super().paint()
        self.heading(tr("Choose a cup"))

    def build(self) -> None:
        rect, cups = self.viewport.rect, self.cups[self._first : self._first + _A_PAGE]
        for index, cup in enumerate(cups):
            left = 640 + (index - len(cups) / 2) * (_WIDTH + _GAP) + _GAP / 2
            self._paint_card(Standing.of(cup, self.context.progress.player), left)
            card = rect(left, 112, _WIDTH, 550)
            self.drawn_button(cup.key, card, partial(self._open, cup), cup.title)
        self.back_button()
        name_button(self, 992, 28)
        if len(self.cups) > _A_PAGE:
            self.button("more", tr("More cups"), rect(196, 28, 170, 48), self._turn_page)

    def _paint_card(self, standing: Standing, left: float) -> None:
        theme, px, cup = self.theme, self.viewport.px, standing.cup

        def place(x: float, y: float, width: float = 0, height: float = 0) -> Rect:
            return self.viewport.rect(left + x, 112 + y, width, height)

        self.index_card(place(0, 0, _WIDTH, 550), heading=92)
        self.write(cup.title, place(14, 8, _WIDTH - 28, 54), 42, across=0.5)
        self.write(cup.game.title, place(14, 58, _WIDTH - 28, 30), 23, colours.FAINT, 0.5)
        picture = snapshot(theme, standing.next_round.level, (px(180), px(190)), self.viewport.scale, 3)
        self.backdrop.blit(*placed(picture, place(114, 210).topleft))
        prize = trophy(theme, px(190), standing.has_cup, self.context.progress.name)
        self.backdrop.blit(*placed(prize, place(292, 218).topleft))
        for index, round in enumerate(cup.rounds):
            row, column = divmod(index, 4)
            x = _WIDTH / 2 + 86 * (column - (min(4, len(cup.rounds) - 4 * row) - 1) / 2)
            image = medallion_of(theme, standing, round, px(78))
            self.backdrop.blit(*placed(image, place(x, 364 + 80 * row).topleft))
        self.backdrop.blit(*placed(star(theme, px(36), True), place(34, 514).topleft))
        self.write(standing.tally, place(56, 492, 110, 46), 26)
        opponent = CPU_NAMES[standing.next_round.opponent]
        words = tr("You have won it!") if standing.has_cup else tr("Next: {opponent}", opponent=opponent)
        self.write(words, place(170, 492, _WIDTH - 188, 46), 26, colours.BLUE, across=1)

    def _turn_page(self) -> None:
        following = self._first + _A_PAGE
        self._first, self.stale = following if following < len(self.cups) else 0, True

    def _open(self, cup: Cup) -> None:
        self.ask(Open(CupScene(self.context, cup), alone=True))
