"""Playing a network match out: the other side's question, and what the note says meanwhile."""

from game.core.i18n import tr
from game.net.session import Session
from scenes.dialogs.choice import Choice, ChoiceScene
from scenes.framework.scene import Leave, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.match.controller import MatchController
from scenes.match.panel import Note


def play_out_note(session: Session, note: Note, dots: str) -> Note | None:
    agreement, name = session.play_out, session.ticket.their_name
    if agreement.we_ask:
        words = tr("You have asked {name} to play it out", name=name) + dots
        return note._replace(sentence=words, alarm=False)
    if agreement.running and agreement.alone:
        words = tr("Your moves are played for you. {name} goes on by hand.", name=name)
        return note._replace(sentence=words)
    return note if agreement.running else None


class PlayOutRequestScene(ChoiceScene):
    """No is in focus, since a press may have been meant for the board."""

    def __init__(self, under: Scene, session: Session, controller: MatchController) -> None:
        self._agreement = session.play_out
        controller.ending.waive()
        choices = [
            Choice(tr("No"), self._agreement.decline, colours.PINK_NOTE),
            Choice(tr("Yes"), self._agreement.wish, colours.GREEN_NOTE),
        ]
        name, winner = session.ticket.their_name, controller.ending.winner
        words = tr("{name} would like the last moves to be played for you both.", name=name)
        if winner == session.match.remote:
            words += " " + tr("By the count, {name} has won.", name=name)
        elif winner is not None:
            words += " " + tr("By the count, you have won.")
        super().__init__(under.context, under, tr("Play it out?"), words, choices)

    def back(self) -> None:
        self._agreement.decline()
        super().back()

    @reports_changes
    def update(self, seconds: float) -> None:
        if not self._agreement.they_ask:
            self.ask(Leave.BACK)
