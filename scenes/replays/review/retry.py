"""Try again: the player looks for a better turn on the board, and the coach judges it."""

from functools import partial

from game.core.i18n import lazy, tr
from game.core.state import IllegalMove
from game.cpu.judging import VerdictJob
from game.cpu.retry import Retry, Status
from game.cpu.review import Review
from scenes.framework.context import Context
from scenes.framework.scene import ButtonSpec
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.guard import CARD_SECONDS
from scenes.match.panel import Note
from scenes.match.play_scene import PlayScene
from scenes.replays.review import outlook, wording
from scenes.replays.review.steps import mark_last_turn
from scenes.ui import legend
from scenes.ui.widgets import Callback

_COMMANDS: legend.Legend = {
    "mouse": legend.ANYWHERE,
    "keys": (("H", lazy("show me")), ("U", lazy("try again")), ("Esc", lazy("back"))),
    "pad": (("X", lazy("show me")), ("B", lazy("try again")), ("Start", lazy("back"))),
}


class RetryScene(PlayScene):
    """Before it closes, `show` has the review show the coach's turn, and `go_on` its next point."""

    lists_turns = False
    commands = _COMMANDS

    def __init__(
        self, context: Context, review: Review, retry: Retry, show: Callback, go_on: Callback
    ) -> None:
        super().__init__(context, retry.match)
        self.retry, self._review = retry, review
        self._show, self._go_on = partial(self._leave, show), partial(self._leave, go_on)
        self._error = self._verdict = ""
        self._advised = self._marked = False
        self._built_for: object = None
        self.panel.foot = outlook.HEIGHT
        seat = self.match.seats[self.match.due]
        self.board.help = seat.help if seat.human else "odds"
        self._sync_board()

    @property
    def _judged(self) -> bool:
        return self.retry.status in (Status.ACCEPTED, Status.REFUTED)

    def paint(self) -> None:
        super().paint()
        self._outlook = outlook.Outlook(self.theme, self.backdrop, self.panel.foot_place, self.viewport.scale)

    def put_away(self) -> None:
        super().put_away()
        del self._outlook

    def lay_out(self, viewport: Viewport) -> None:
        super().lay_out(viewport)
        self.panel.faces.talk = False  # a rank would greet the player, as if a match began

    def build(self) -> None:
        self._built_for, place = self._button_state(), self.panel.button_place
        self.shows_focus = judged = self._judged
        playing = legend.joined([self.board.legend, self.board.view_legend, self.commands])
        self.legend = legend.MENU if judged else playing
        green, blue = colours.GREEN_NOTE, colours.BLUE_NOTE
        top: list[ButtonSpec] = [("show", tr("Show me"), self._show, blue)]
        if self.retry.status is not Status.ACCEPTED:
            top.insert(0, ("try_again", tr("Try again"), self._begin, green if judged else blue))
            self.buttons(top, partial(place, 0))[0].allow(bool(self.retry.turn))
        else:
            top = [] if self.retry.same_as_better else [("show", tr("Coach’s turn"), self._show, blue)]
            self.buttons([*top, ("next", tr("Next"), self._go_on, green)], partial(place, 0))
        self.focus.key = "next" if self.retry.status is Status.ACCEPTED else "try_again"
        self.button("rules", tr("Rules"), place(1, 0, 2), self.open_rules)
        self.button("back", tr("Back"), place(1, 1, 2), self.back, colours.PINK_NOTE)
        self._refresh()

    def _button_state(self) -> object:
        """All that the buttons depend on."""
        return self.retry.status, bool(self.retry.turn)

    def _leave(self, then: Callback) -> None:
        then()
        self.back()

    def skip(self) -> None:
        self._error = ""
        super().skip()

    def handle(self, action: Action) -> None:
        if not self.admits(action):
            return
        match action.kind:
            case _ if self.closes_or_opens_rules(action):
                pass
            case ActionKind.HINT:
                self._show()
            case _ if self.shows_focus and action.kind is not ActionKind.UNDO:
                super().handle(action)
            case ActionKind.UNDO | ActionKind.BACK:
                if not self.board.cancel() and self.retry.turn:
                    self._begin()
            case ActionKind.SWITCH:
                self.board.switch_number(action.direction)
            case _ if action.kind is not ActionKind.CLICK or self.page.collidepoint(action.position):
                self._offer_to_board(action)

    def _offer_to_board(self, action: Action) -> None:
        try:
            if moves := self.board.handle(action):
                self.retry.play(moves)
                self._sync_board()
                self.played(action, self.retry.point.side)
        except IllegalMove as refusal:
            self._error = str(refusal.text)
            self.context.speaker.play("refuse")

    def _begin(self) -> None:
        self.board.skip()
        self.retry.begin()
        self._sync_board()
        self.expect()
        self.context.guard.changed()

    def _sync_board(self) -> None:
        self.context.worker.cancel()
        self.match = self.panel.match = self.retry.match
        self._advised = self._marked = False
        self.board.follow(self.match.states, self.retry.status is Status.TO_MOVE)
        if self._judged:
            self._verdict = self._word_verdict()
            self.context.speaker.play("right" if self.retry.status is Status.ACCEPTED else "refuse")
            self.context.guard.surprise(CARD_SECONDS)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.board.update(seconds * self.context.pace)
        if self.context.instant:
            self.board.skip()
        self._poll_worker()
        if self._judged and not (self._marked or self.board.busy):
            self._marked = True
            mark_last_turn(self.board, self.match)
        self.stale |= self._button_state() != self._built_for
        self.watch(seconds)
        self._refresh()

    def _refresh(self) -> None:
        self.panel.show(self.note(), self.match.cursor)
        point = self.retry.point
        label, verdict = (
            (tr("This try"), self.retry.verdict) if self._judged else (tr("Played"), point.verdict)
        )
        tried = outlook.Bar(label, verdict.worth, colours.PLAYERS[point.side])
        best = outlook.Bar(tr("The coach"), point.best, colours.GREEN)
        self._outlook.show(wording.outlook(self._review, point.side), [tried, best])

    def _poll_worker(self) -> None:
        """Take the worker's answer, or ask it for the verdict or for the board's advice."""
        worker = self.context.worker
        if self.retry.status is Status.JUDGING:
            if verdict := worker.poll_for(VerdictJob):
                self.retry.take(verdict)
                self._sync_board()
            elif not worker.thinking:
                worker.submit(self.retry.job())
        elif moves := worker.poll():
            self._advised = True
            self.board.suggest(moves)
            self.surprise()
        elif self.board.adviser and not (worker.thinking or self._advised):
            worker.ask(self.match, self.board.adviser)

    def _word_verdict(self) -> str:
        retry, review, point = self.retry, self._review, self.retry.point
        if retry.status is Status.ACCEPTED and retry.same_as_better:
            return wording.joined(tr("That is the coach’s turn too."), wording.why_better(review, point))
        if retry.status is Status.ACCEPTED:
            return tr("The coach had another idea, but yours is about as good.")
        after = self.match.state_after(retry.start + len(retry.turn))
        sentences = [
            tr("That is the same as in the match.") if retry.same_as_played else "",
            wording.fault(review, point, after, retry.verdict),
        ]
        if retry.verdict.reply:
            sentences += [str(wording.consequence(review, point.side, after, retry.verdict))]
            sentences += [wording.picked_throw(after)]
        return wording.joined(*sentences)

    def note(self) -> Note:
        colour = colours.PLAYERS[self.retry.point.side]
        match self.retry.status:
            case Status.ACCEPTED:
                return Note(tr("You found it!"), self._verdict, colours.GREEN)
            case Status.REFUTED:
                return Note(tr("Not yet"), self._verdict, colour)
            case Status.JUDGING:
                return Note(tr("Try again"), tr("The coach is checking") + text.dots(self._clock), colour)
        words = self._error or ("" if self.board.busy else self.board.sentence())
        return Note(tr("Find a better turn"), words, colour, bool(self._error) or self.board.alarmed)
