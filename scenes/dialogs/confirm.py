"""A question asked before something is given up. No is the answer in focus."""

from collections.abc import Callable

from game.core.i18n import Text, tr
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind, Device


class ConfirmScene(Overlay):
    """`agree` is called on Yes. It may return a change of scene other than closing the overlays.

    A device that `may_answer` turns down can only close the card.
    """

    ignores_double_press = True

    def __init__(
        self,
        context: Context,
        under: Scene,
        heading: Text,
        sentence: Text,
        agree: Callable[[], Open | Leave | None],
        may_answer: Callable[[Device], bool] = lambda _: True,
    ) -> None:
        super().__init__(context, under)
        self._heading = heading
        self._sentence = sentence
        self._agree = agree
        self._may_answer = may_answer

    def paint(self) -> None:
        super().paint()
        self.card(self._heading, 210, 270)
        self.write(self._sentence, self.viewport.rect(450, 296, 380, 84), 24, across=0.5)

    def build(self) -> None:
        rect = self.viewport.rect
        self.button("no", tr("No"), rect(456, 398, 170, 54), self.back, colours.GREEN_NOTE)
        self.button("yes", tr("Yes"), rect(654, 398, 170, 54), self._yes, colours.PINK_NOTE)

    def handle(self, action: Action) -> None:
        if action.kind is ActionKind.BACK or self._may_answer(action.device):
            super().handle(action)
        elif action.kind is ActionKind.CONFIRM:
            self.context.speaker.play("refuse")
            self.context.toast.show(tr("This question is for another player."))

    def _yes(self) -> None:
        self.ask(self._agree() or Leave.OVERLAYS)
