"""A replay of any game: the board, the side panel, and a timeline with the CPU's review."""

from bisect import bisect_left, bisect_right
from functools import partial

from pygame import Rect, Surface

from game.core.errors import BadInput, sentence
from game.core.i18n import lazy, tr, trn
from game.core.state import CHANCE, SIDES
from game.cpu.review import Review, TurningPoint
from game.match.ending import told
from game.match.match import Match
from game.records.saving import Save
from scenes.boards.thumbnails import still_board
from scenes.dialogs.choice import CLOSE, Choice, offer
from scenes.framework.context import Context
from scenes.framework.scene import Leave
from scenes.graphics import colours, text
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.match.board_scene import BoardScene
from scenes.match.panel import WARMING_UP, Note
from scenes.replays import sharing
from scenes.replays.graph import Graph
from scenes.replays.play_on import PlayOnScene
from scenes.ui.legend import ANYWHERE, Legend, joined
from scenes.ui.widgets import Callback, Region

_BETWEEN_TURNS = 0.35
_TIMELINE = "timeline"

_LEGEND: Legend = {
    "mouse": (("Click", lazy("the graph to jump")), ("Wheel", lazy("turns")), *ANYWHERE),
    "keys": (
        ("Space", lazy("play")),
        ("Left Right", lazy("step")),
        ("PgUp PgDn", lazy("turns")),
        ("H", lazy("turning point")),
        ("Tab", lazy("buttons")),
        ("Esc", lazy("back")),
    ),
    "pad": (
        ("A", lazy("play")),
        ("Left Right", lazy("step")),
        ("LB RB", lazy("turn")),
        ("X", lazy("turning point")),
        ("Up", lazy("buttons")),
        ("B", lazy("back")),
    ),
}


class ViewerScene(BoardScene):
    """`match` is the position on show. A `foreign` match is not in the user's archive."""

    swaps_boards = True
    footer_height = 86

    def __init__(
        self,
        context: Context,
        whole: Match,
        from_start: bool = True,
        foreign: bool = False,
        delete: Callback | None = None,
    ) -> None:
        super().__init__(context, whole.after(0 if from_start else whole.cursor))
        self.board = self.panel.board = still_board(self.match, context.speaker)
        self.legend = joined([self.board.view_legend, _LEGEND])
        self.whole = self.panel.turns.whole = whole
        self.review = Review(whole)
        self.playing = from_start and whole.cursor > 0
        self._turns, self._starts = whole.turns, whole.turn_starts
        self._foreign = foreign
        self._delete = delete
        self._delay = 2 * _BETWEEN_TURNS
        self._scrubbing = False
        self._jump_to: int | None = None
        self._pointed_out: TurningPoint | None = None
        self.focus.key = _TIMELINE

    @property
    def count(self) -> int:
        """How many moves have been shown."""
        return self.match.cursor

    def paint(self) -> None:
        super().paint()
        px, page = self.viewport.px, self.page
        card = Rect(page.left, page.bottom + px(14), page.width - px(122), px(self.footer_height - 14))
        self.graph = Graph(self.theme, self.backdrop, card, self.viewport.scale, self.whole.turn_count)
        self._pointed_out = None
        self._refresh()

    def put_away(self) -> None:
        super().put_away()
        del self.graph

    def build(self) -> None:
        place, card, px = self.panel.button_place, self.graph.card, self.viewport.px
        self.focus.add(Region(_TIMELINE, card, self._toggle, self._step))
        beside, go = Rect(card.right + px(14), card.top, px(112), card.height), self._go_to_next_point
        self._next_point = self.button("turning_point", tr("Turning point"), beside, go, font_size=22)
        green = colours.GREEN_NOTE
        transport: list[tuple[str, str, Callback]] = [
            ("|<", "start", partial(self.jump, 0)),
            ("<<", "turn_back", partial(self._step_turn, -1)),
            ("<", "step_back", partial(self._step, -1)),
            ("||" if self.playing else "▶", "play", self._toggle),
            (">", "step", partial(self._step, 1)),
            (">>", "turn", partial(self._step_turn, 1)),
            (">|", "end", partial(self.jump, self.whole.cursor)),
        ]
        for column, (symbol, key, command) in enumerate(transport):
            colour = green if key == "play" else colours.BLUE_NOTE
            self.icon_button(symbol, key, place(0, column, len(transport)), command, colour)
        self._play_on_button = self.button("play_on", tr("Play on"), place(1, 0, 3), self._play_on, green)
        self.button("save", tr("Save…"), place(1, 1, 3), self._offer_to_save)
        self.button("back", tr("Back"), place(1, 2, 3), self.back, colours.PINK_NOTE)
        self._enable_buttons()

    def handle(self, action: Action) -> None:
        if self.board.look(action) or self._on_the_list(action):
            return
        forwards = 1 if action.kind in (ActionKind.NEXT, ActionKind.REDO) else -1
        match action.kind:
            case ActionKind.CLICK | ActionKind.POINT:
                grabbed = action.kind is ActionKind.CLICK and self.graph.card.collidepoint(action.position)
                self._scrubbing = grabbed or (self._scrubbing and action.dragging)
                if self._scrubbing:
                    self._scrub(action)
                super().handle(action)
            case ActionKind.NEXT | ActionKind.PREVIOUS if action.device.kind == "pad":
                self._step_turn(forwards)
            case ActionKind.UNDO | ActionKind.REDO:
                self._step(forwards)
            case ActionKind.SCROLL | ActionKind.PICK if any(action.nudge):
                self._step_turn(1 if sum(action.nudge) > 0 else -1)
            case ActionKind.PAUSE:
                self._toggle()
            case ActionKind.HINT:
                self._go_to_next_point()
            case ActionKind.COPY:
                self._copy()
            case _:
                super().handle(action)

    def _on_the_list(self, action: Action) -> bool:
        """A click on a line of the list of turns goes to the end of that turn, and the wheel scrolls it."""
        turns = self.panel.turns
        turns.handle(action)
        if action.kind is ActionKind.CLICK and turns.pointed:
            self.jump(self._starts[turns.pointed])
        elif action.kind is ActionKind.SCROLL and action.device == MOUSE and turns.turn_at(action.position):
            turns.scroll(action)
        else:
            return False
        return True

    def _scrub(self, action: Action) -> None:
        """A jump repaints the board, so only the last mouse move of each frame is followed."""
        x, reach = action.position[0], self.viewport.px(11)
        near = [one.turn for one in self.review.points if abs(self.graph.at(one.turn).x - x) < reach]
        turn = near[0] if near and action.kind is ActionKind.CLICK else self.graph.turn_at(x)
        self._jump_to = self._starts[min(turn, len(self._starts) - 1)]

    def _toggle(self) -> None:
        playing = not self.playing
        if playing and self.count == self.whole.cursor:
            self.jump(0)
        self._set_playing(playing)

    def _set_playing(self, playing: bool) -> None:
        self.stale |= playing != self.playing
        self.playing, self._delay = playing, 0

    def _step(self, moves: int) -> None:
        self._set_playing(False)
        self.board.skip()
        self._show(self.count + moves)

    def _step_turn(self, direction: int) -> None:
        starts, count = self._starts, self.count
        turn = bisect_right(starts, count) if direction > 0 else bisect_left(starts, count) - 1
        self._step(starts[max(0, min(turn, len(starts) - 1))] - count)

    def _show(self, count: int) -> None:
        """Go to a position with the match's own animations."""
        self.match = self.panel.match = self.whole.after(max(0, min(count, self.whole.cursor)))
        self.board.follow(self.match.states)
        self._pointed_out = None

    def jump(self, count: int) -> None:
        """Go to a position at once, with a new board."""
        self._set_playing(False)
        if count != self.count:
            self.match = self.panel.match = self.whole.after(count)
            view = self.board.view
            self.board = self.panel.board = still_board(self.match, self.context.speaker)
            self.board.view = view
            self.lay_out_board()
            self._pointed_out = None

    def _go_to_next_point(self) -> None:
        starts = [self._starts[point.turn] for point in self.review.points]
        if starts:
            self.jump(next((start for start in starts if start > self.count), starts[0]))

    @property
    def point(self) -> TurningPoint | None:
        """The turning point that comes next, if the replay has stopped just before one."""
        here = (point for point in self.review.points if self._starts[point.turn] == self.count)
        return None if self.playing or self.board.busy else next(here, None)

    def _play_on(self) -> None:
        self._step(0)
        self.open(PlayOnScene(self.context, self, self.match))

    def _offer_to_save(self) -> None:
        self._step(0)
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

    def update(self, seconds: float) -> None:
        self._clock += seconds
        seconds *= self.context.pace
        if self._jump_to is not None:
            self.jump(self._jump_to)
            self._jump_to = None
        self.board.update(seconds)
        self.review.update(self.context.worker)
        if self.playing and not self.board.busy:
            self._delay -= seconds
            if self.count == self.whole.cursor:
                self._set_playing(False)
            elif self._delay <= 0:
                self._show(self.count + 1)
                self._delay = _BETWEEN_TURNS * (self.count in self._starts)
        self._refresh()
        self._enable_buttons()

    def _refresh(self) -> None:
        if (point := self.point) != self._pointed_out:
            self._pointed_out = point
            self.board.position_changed()
            if point and point.better:
                self.board.point_out(point.better)
        self.graph.show(self.review.changes, self.review.values, self.review.points)
        self.panel.show(self.note(), self.count)

    def _enable_buttons(self) -> None:
        self._next_point.allow(bool(self.review.points))
        self._play_on_button.allow(not self.match.state.outcome)

    def note(self) -> Note:
        shown = self.match
        if point := self.point:
            return self._turning_point_note(point)
        if not self.board.busy and (outcome := told(shown)):
            words = f"{outcome.text} {self._review_status()}"
            return Note(self.board.end_word, words, colours.GRAPHITE)
        words = self.board.sentence() or self._review_status()
        if not (last := shown.last):
            return Note(tr("The start"), words, colours.GRAPHITE)
        heading = tr("Turn {turn} of {turns}", turn=last.turn, turns=self.whole.turn_count)
        colour = colours.GRAPHITE if last.player == CHANCE else colours.PLAYERS[last.player]
        return Note(heading, words, colour)

    def _turning_point_note(self, point: TurningPoint) -> Note:
        player, moves = self._turns[point.turn]
        played, better = (_short(self.whole.game.write_turn(one)) for one in (moves, point.better))
        heading = tr("Turning point {number}", number=self.review.points.index(point) + 1)
        if player == CHANCE:
            lucky = SIDES[self.review.values[point.turn + 1] < self.review.values[point.turn]]
            words = tr("The next throw, {roll}, was lucky for {side}.", roll=played, side=lucky)
            return Note(heading, words, colours.GRAPHITE)
        facts = {"side": SIDES[player], "played": played, "better": better}
        words = tr("{side} played {played}. Better, as drawn: {better}.", **facts)
        return Note(heading, words, colours.PLAYERS[player])

    def _review_status(self) -> str:
        if self.context.worker.compiling:
            return str(WARMING_UP)
        if not self.review.done:
            return tr("The CPU is going through the match") + text.dots(self._clock)
        if not self.review.points:
            return tr("The CPU found no turn that threw much away.")
        return trn(
            "The CPU found {count} turning point, numbered on the graph.",
            "The CPU found {count} turning points, numbered on the graph.",
            len(self.review.points),
        )

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        turn = max(0, min(bisect_right(self._starts, self.count), len(self._starts) - 1) - 1)
        length = len(self._turns[turn].moves) if self._turns else 1
        self.graph.draw_cursor(surface, turn + (self.count - self._starts[turn]) / length)


def _short(notation: str) -> str:
    return notation if len(notation) <= 28 else notation[:27] + "…"
