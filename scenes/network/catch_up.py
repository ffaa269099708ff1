"""Asks whether the other side's copy of a match is right, when it has steps of ours that we have lost."""

from game.core.i18n import tr
from game.net.claim import Claim
from game.net.session import Session
from scenes.boards.thumbnails import paint_small, still_board
from scenes.framework.scene import Leave, Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.sound.speaker import Speaker


class CatchUpScene(Overlay):
    """Leave is in focus, since it changes nothing."""

    def __init__(self, under: Scene, session: Session, claim: Claim) -> None:
        super().__init__(under.context, under)
        self._session = session
        self._claim = claim

    def paint(self) -> None:
        super().paint()
        rect, match = self.viewport.rect, self._claim.match
        self.card(tr("Is this where you were?"), 50, 600, 960)
        board = still_board(match, Speaker())
        paint_small(self.theme, self.backdrop, rect(180, 140, 560, 494), self.viewport.scale, board)
        words = tr(
            "The last steps of this match were not saved here, some of yours among them. "
            "This is {name}’s copy. Go on only if it is what you played.",
            name=self._session.ticket.their_name,
        )
        self.write(words, rect(764, 156, 330, 240), 25, down=0)
        standing = match.outcome.text if match.outcome else tr("Turn {number}.", number=match.turn_count)
        self.write(standing, rect(764, 400, 330, 80), 25, colours.BLUE)

    def build(self) -> None:
        rect = self.viewport.rect
        self.button("leave", tr("Leave"), rect(764, 504, 330, 52), self.back, colours.PINK_NOTE)
        self.button("accept", tr("Yes, go on"), rect(764, 572, 330, 52), self._accept, colours.GREEN_NOTE)

    def _accept(self) -> None:
        if self._session.claim is self._claim:
            self._session.accept_claim()
        self.ask(Leave.BACK)

    def back(self) -> None:
        self.ask(Leave.OUT)

    @reports_changes
    def update(self, seconds: float) -> None:
        if self._session.claim is not self._claim:
            self.ask(Leave.BACK)
