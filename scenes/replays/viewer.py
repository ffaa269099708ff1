"""A replay of any game: the board, the side panel, and a timeline with the review's graph."""

from pygame import Rect, Surface

from game.core.errors import BadInput, sentence
from game.core.i18n import lazy, lazy_c, tr, trn
from game.core.state import CHANCE
from game.cpu.chances import Chances
from game.cpu.review import Review, TurningPoint
from game.match.ending import told
from game.match.match import Match
from game.records.saving import Save
from scenes.dialogs.choice import CLOSE, Choice, offer
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open
from scenes.graphics import colours, text
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.match.panel import Note
from scenes.replays import sharing
from scenes.replays.graph import Graph
from scenes.replays.play_on import PlayOnScene
from scenes.replays.playback import PlaybackScene
from scenes.replays.rating_card import RatingScene, has_rating
from scenes.replays.review import wording
from scenes.replays.review.steps import comment
from scenes.replays.review.walk import ReviewScene, review_of
from scenes.ui.legend import ANYWHERE, Legend, joined
from scenes.ui.widgets import Callback, Region

_TIMELINE = "timeline"

_LEGEND: Legend = {
    "mouse": (("Click", lazy("the graph to jump")), ("Wheel", lazy("turns")), *ANYWHERE),
    "keys": (
        ("Space", lazy_c("run a replay", "play")),
        ("Left Right", lazy("step")),
        ("PgUp PgDn", lazy("turns")),
        ("H", lazy("turning point")),
        ("Tab", lazy("buttons")),
        ("Esc", lazy("back")),
    ),
    "pad": (
        ("A", lazy_c("run a replay", "play")),
        ("Left Right", lazy("step")),
        ("LB RB", lazy("turn")),
        ("X", lazy("turning point")),
        ("Up", lazy("buttons")),
        ("B", lazy("back")),
    ),
}


def review_first(context: Context, match: Match) -> ReviewScene:
    """The review, from which the replay can be opened."""
    review = review_of(match)
    return ReviewScene(
        context, review, replay=lambda: Open(ViewerScene(context, match, review=review), instead=True)
    )


class ViewerScene(PlaybackScene):
    """A `foreign` match is not in the user's archive."""

    def __init__(
        self,
        context: Context,
        whole: Match,
        from_start: bool = True,
        foreign: bool = False,
        delete: Callback | None = None,
        review: Review | None = None,
    ) -> None:
        super().__init__(context, whole, from_start)
        self.legend = joined([self.board.view_legend, _LEGEND])
        self.review = review or review_of(whole)
        self.chances = Chances(whole)
        self._foreign = foreign
        self._delete = delete
        self._scrubbing = False
        self._jump_to: int | None = None
        self.focus.key = _TIMELINE

    def paint(self) -> None:
        super().paint()
        card = self.footer.move_to(width=self.footer.width - self.viewport.px(122))
        self.graph = Graph(self.theme, self.backdrop, card, self.viewport.scale, self.review, self.chances)
        self._refresh()

    def put_away(self) -> None:
        super().put_away()
        del self.graph

    def build(self) -> None:
        place, card, px = self.panel.button_place, self.graph.card, self.viewport.px
        self.focus.add(Region(_TIMELINE, card, self.toggle, self.step))
        beside = Rect(card.right + px(14), card.top, px(112), card.height)
        notes = [("review", tr("Review"), self._open_review, colours.YELLOW_NOTE)]
        if not self._foreign and has_rating(self.context, self.whole):
            notes.append(("rating", tr("Rating"), self._open_rating, colours.BLUE_NOTE))
            beside.height = (card.height - px(6)) // 2
        for row, (key, words, command, colour) in enumerate(notes):
            self.button(key, words, beside.move(0, row * (card.height - beside.height)), command, colour, 22)
        super().build()
        green = colours.GREEN_NOTE
        self._play_on_button = self.button("play_on", tr("Play on"), place(1, 0, 3), self._play_on, green)
        self.button("save", tr("Save…"), place(1, 1, 3), self._offer_to_save)
        self.button("back", tr("Back"), place(1, 2, 3), self.back, colours.PINK_NOTE)
        self._enable_buttons()

    def handle(self, action: Action) -> None:
        if self.board.look(action):
            return
        match action.kind:
            case ActionKind.CLICK | ActionKind.POINT:
                grabbed = action.kind is ActionKind.CLICK and self.graph.card.collidepoint(action.position)
                self._scrubbing = grabbed or (self._scrubbing and action.dragging)
                if self._scrubbing:
                    self._scrub(action)
                super().handle(action)
            case ActionKind.HINT:
                self._go_to_next_point()
            case ActionKind.COPY:
                self._copy()
            case _:
                super().handle(action)

    def _scrub(self, action: Action) -> None:
        """A jump repaints the board, so only the last mouse move of each frame is followed."""
        x, reach = action.position[0], self.viewport.px(11)
        near = [one.turn for one in self.review.points if abs(self.graph.at(one.turn).x - x) < reach]
        turn = self.graph.turn_at(x)
        if near and action.kind is ActionKind.CLICK:
            turn = min(near, key=lambda marked: abs(self.graph.at(marked).x - x))
        self._jump_to = self._starts[min(turn, len(self._starts) - 1)]

    def _go_to_next_point(self) -> None:
        if starts := sorted(self._starts[point.turn] for point in self.review.points):
            self.jump(next((start for start in starts if start > self.count), starts[0]))

    @property
    def point(self) -> TurningPoint | None:
        """The turning point that the replay has stopped just before, or else just after."""
        if self.playing or self.board.busy:
            return None
        offsets = (0,) if self.match.outcome else (0, 1)
        points, starts = self.review.points, self._starts
        return next(
            (one for past in offsets for one in points if starts[one.turn + past] == self.count), None
        )

    def _open_review(self) -> None:
        self.step(0)
        self.open(ReviewScene(self.context, self.review, self.point))

    def _open_rating(self) -> None:
        self.step(0)
        self.open(RatingScene(self.context, self, self.whole))

    def _play_on(self) -> None:
        self.step(0)
        self.open(PlayOnScene(self.context, self, self.match))

    def _offer_to_save(self) -> None:
        self.step(0)
        choices = sharing.choices(self.context, self.whole, self.match)
        if self._foreign and self.whole.cursor:
            choices.append(Choice(tr("Keep in my replays"), self._keep))
        if self._delete:
            choices.append(sharing.delete_choice(self, self._delete, Leave.BENEATH))
        offer(self, tr("This match"), "", *choices, CLOSE)

    def _keep(self) -> None:
        save, writer = Save(self.whole), self.context.writer
        save.keep(writer)
        writer.wait()
        self._foreign = False
        self.context.toast.show(writer.losses(save.files) or tr("It is in your replays now."))

    def _copy(self) -> None:
        try:
            sharing.copy(self.context, self.whole)
        except BadInput as error:
            self.context.toast.show(sentence(error))

    @reports_changes
    def update(self, seconds: float) -> None:
        if self._jump_to is not None:
            self.jump(self._jump_to)
            self._jump_to = None
        super().update(seconds)
        (self.review if self.chances.done else self.chances).update(self.context.worker)
        self._refresh()
        self._enable_buttons()

    def _refresh(self) -> None:
        self.graph.show(self.progress)
        self.panel.show(self.note(), self.count)

    def _enable_buttons(self) -> None:
        self._play_on_button.allow(not self.match.state.outcome)

    def note(self) -> Note:
        shown = self.match
        if point := self.point:
            heading = tr("Turning point {number}", number=self.review.in_match_order.index(point) + 1)
            played = self.count > self._starts[point.turn]
            said = (comment if played else wording.preview)(self.review, point)
            return Note(heading, said, colours.PLAYERS[point.side])
        if not self.board.busy and (outcome := told(shown)):
            words = f"{outcome.text} {self._review_status()}"
            return Note(self.board.end_word, words, colours.GRAPHITE)
        words = self.board.sentence() or self._review_status()
        if not (last := shown.last):
            return Note(tr("The start"), words, colours.GRAPHITE)
        heading = tr("Turn {turn} of {turns}", turn=last.turn, turns=self.whole.turn_count)
        colour = colours.GRAPHITE if last.player == CHANCE else colours.PLAYERS[last.player]
        return Note(heading, words, colour)

    def _review_status(self) -> str:
        if not self.review.done:
            return str(wording.READING) + text.dots(self._clock)
        if not self.review.points:
            return tr("The coach found no turning point.")
        return trn(
            "The coach found {count} turning point, numbered on the graph.",
            "The coach found {count} turning points, numbered on the graph.",
            len(self.review.points),
        )

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.graph.draw_cursor(surface, self.progress)
