"""A card with a sentence, and a note for each thing that can be done about it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.errors import BadInput
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour

_WIDTH, _LETTERS, _ROW = 520, 22, 58


class Choice(NamedTuple):
    """`do` may name a change of scene other than closing the card, and may raise BadInput."""

    words: str
    do: Callable[[], Open | Leave | None] = lambda: Leave.BACK
    colour: Colour = colours.YELLOW_NOTE


CLOSE = Choice("Close", colour=colours.GREEN_NOTE)


class ChoiceScene(Overlay):
    def __init__(
        self, context: Context, under: Scene, heading: str, words: str, choices: Sequence[Choice]
    ) -> None:
        super().__init__(context, under)
        self._heading = heading
        self.words = words
        self._choices = choices

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        lines = (
            len(text.wrap(self.words, viewport.px(_LETTERS), viewport.px(_WIDTH - 60))) if self.words else 0
        )
        said = min(lines, 8) * 28
        height = 112 + said + _ROW * len(self._choices)
        self.card(self._heading, top := 345 - height / 2, height, _WIDTH)
        place = viewport.rect(670 - _WIDTH / 2, top + 86, _WIDTH - 60, said)
        text.write(self.backdrop, self.words, place, _LETTERS, viewport.scale, across=0.5)
        self._first_row = top + 102 + said

    def build(self) -> None:
        for row, choice in enumerate(self._choices):
            place = self.viewport.rect(470, self._first_row + row * _ROW, 340, 46)
            self.button(choice.words, place, partial(self.answer, choice.do, Leave.OVERLAYS), choice.colour)


def offer(scene: Scene, heading: str, words: str, *choices: Choice) -> None:
    scene.ask(Open(ChoiceScene(scene.context, scene, heading, words, choices)))


def explain(scene: Scene, heading: str, error: BadInput) -> None:
    scene.context.speaker.play("refuse")
    offer(scene, heading, str(error), CLOSE)
