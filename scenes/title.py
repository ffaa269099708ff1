"""The title screen: the logo writes itself while the CPU plays."""

from pygame import Surface

from game.catalog import GAMES
from scenes.demo import Demo
from scenes.input.actions import Action
from scenes.input.seating import Seating
from scenes.scene import Leave, Open, Scene
from scenes.select import SelectScene
from scenes.sprites import paper
from scenes.sprites.logo import Logo
from scenes.stage import Stage
from scenes.ui import colours, text


class TitleScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        stage.worker.cancel()
        stage.devices.seating = Seating()
        self._demo = Demo(next(iter(GAMES.values())))
        self._logo: Logo | None = None

    def paint(self) -> None:
        super().paint()
        frame = self.frame
        page = frame.rect(36, 20, 1204, 656)
        paper.page(self.backdrop, page, frame.scale)
        self._demo.lay_out(self.backdrop, page, frame.rect(700, 34, 480, 628), frame.scale)
        tagline = "Sharpen your pencil. Class is over."
        text.write(self.backdrop, tagline, frame.rect(120, 392, 500, 40), 28, frame.scale, across=0.5)
        self._logo = Logo(frame.rect(110, 56, 520, 336), self._logo.age if self._logo else 0)

    def build(self) -> None:
        rect = self.frame.rect
        self.button("Play", rect(220, 462, 300, 84), lambda: self.ask(Open(SelectScene(self.stage))))
        self.button("Quit", rect(270, 572, 200, 56), lambda: self.ask(Leave.QUIT), colours.PINK_NOTE)

    def handle(self, action: Action) -> None:
        if action.is_press and self._logo:
            self._logo.finish()
        super().handle(action)

    def back(self) -> None:
        self.focus.name = "Quit"

    def update(self, seconds: float) -> None:
        self._demo.update(seconds)
        if self._logo:
            self._logo.update(seconds)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self._demo.board.draw(surface)
        if self._logo:
            self._logo.draw(surface)
