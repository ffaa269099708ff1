"""A card with a sentence, and a note for each thing that can be done about it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.i18n import Text, lazy
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Overlay, Request, Scene
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour

_WIDTH, _FONT_SIZE, _ROW = 520, 22, 58


class Choice(NamedTuple):
    """`do` may return a change of scene other than closing the card, and may raise BadInput."""

    words: Text
    do: Callable[[], Request | None] = lambda: Leave.BACK
    colour: Colour = colours.YELLOW_NOTE


CLOSE = Choice(lazy("Close"), colour=colours.GREEN_NOTE)


class ChoiceScene(Overlay):
    ignores_double_press = True

    def __init__(
        self, context: Context, under: Scene, heading: Text, words: Text, choices: Sequence[Choice]
    ) -> None:
        super().__init__(context, under)
        self._heading = heading
        self.words = str(words)
        self._choices = choices

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        lines = text.wrap(self.theme, self.words, viewport.px(_FONT_SIZE), viewport.px(_WIDTH - 60))
        text_height = min(len(lines), 8) * 28 if self.words else 0
        height = 112 + text_height + _ROW * len(self._choices)
        self.card(self._heading, top := 345 - height / 2, height, _WIDTH)
        place = viewport.rect(670 - _WIDTH / 2, top + 86, _WIDTH - 60, text_height)
        self.write(self.words, place, _FONT_SIZE, across=0.5)
        self._first_row = top + 102 + text_height

    def build(self) -> None:
        for row, choice in enumerate(self._choices):
            place = self.viewport.rect(470, self._first_row + row * _ROW, 340, 46)
            command = partial(self.answer, choice.do, Leave.OVERLAYS)
            self.button(f"choice {row}", choice.words, place, command, choice.colour)


def offer(scene: Scene, heading: Text, words: Text, *choices: Choice) -> None:
    scene.open(ChoiceScene(scene.context, scene, heading, words, choices))


def explanation(scene: Scene, heading: Text, error: BadInput) -> Scene:
    scene.context.speaker.play("refuse")
    return ChoiceScene(scene.context, scene, heading, str(error), [CLOSE])


def explain(scene: Scene, heading: Text, error: BadInput) -> None:
    scene.open(explanation(scene, heading, error))
