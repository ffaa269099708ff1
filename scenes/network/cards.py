"""The cards that news from the other side lays over a network match."""

from collections.abc import Callable
from functools import partial

from game.core.i18n import lazy, tr
from game.net.messages import Request
from game.net.session import Session
from scenes.dialogs.choice import Choice, ChoiceScene
from scenes.framework.scene import Leave, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action
from scenes.network.chat import wants_to_write, writing


class FailureScene(ChoiceScene):
    def back(self) -> None:
        self.ask(Leave.OUT)


class RequestScene(ChoiceScene):
    """No is in focus, since a press may have been meant for the board."""

    def __init__(self, under: Scene, session: Session, request: Request) -> None:
        self._session = session
        self._request = request
        heading, words = tr("Rematch?"), lazy("{name} would like to play again, with sides changed.")
        if request.kind == "undo":
            heading = tr("Undo?")
            words = lazy("{name} would like to take back their last move, and anything after it.")
        choices = [
            Choice(tr("No"), partial(self._answer, session.requests.decline), colours.PINK_NOTE),
            Choice(tr("Yes"), partial(self._answer, session.requests.agree), colours.GREEN_NOTE),
        ]
        super().__init__(under.context, under, heading, words.fill(name=session.ticket.their_name), choices)

    def handle(self, action: Action) -> None:
        if wants_to_write(action):
            self.ask(writing(self, self._session.say))
        else:
            super().handle(action)

    def _answer(self, answer: Callable[[Request], None]) -> Leave:
        answer(self._request)
        return Leave.BACK

    def back(self) -> None:
        self.ask(self._answer(self._session.requests.decline))

    @reports_changes
    def update(self, seconds: float) -> None:
        if self._session.requests.theirs != self._request:
            self.ask(Leave.BACK)
