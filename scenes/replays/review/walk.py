"""The review of a match: the coach walks through its turning points, one step at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.i18n import lazy, tr
from game.cpu.judging import worth_to
from game.cpu.players import strongest
from game.cpu.retry import Retry
from game.cpu.review import Kind, Review, TurningPoint
from game.match.match import Match
from scenes.boards.remark import Remark
from scenes.framework.context import Context
from scenes.framework.scene import ButtonSpec, Request
from scenes.graphics import colours, text
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.guard import CARD_SECONDS
from scenes.match.panel import Note
from scenes.replays.review import outlook, wording
from scenes.replays.review.retry import RetryScene
from scenes.replays.review.steps import Role, Step, caption, mark_last_turn, steps_of, told_apart
from scenes.replays.review.strip import Card, Strip
from scenes.replays.watch_scene import WatchScene
from scenes.ui.legend import ANYWHERE, Legend, joined

_LOOK_SECONDS = 0.7
"""How long a position is in view before a turn is played on it."""

_TRY_AGAIN = lazy("try again")
_LEGEND: Legend = {
    "mouse": (("Click", lazy("a card to see it again")), *ANYWHERE),
    "keys": (
        ("Enter", lazy("choose")),
        ("Arrows", lazy("move")),
        ("PgUp PgDn", lazy("steps")),
        ("U", _TRY_AGAIN),
        ("Esc", lazy("back")),
    ),
    "pad": (
        ("A", lazy("choose")),
        ("Stick", lazy("move")),
        ("LB RB", lazy("steps")),
        ("X", _TRY_AGAIN),
        ("B", lazy("back")),
    ),
}


def _legend(can_try: bool) -> Legend:
    return {
        device: tuple(entry for entry in entries if can_try or entry[1] is not _TRY_AGAIN)
        for device, entries in _LEGEND.items()
    }


def review_of(match: Match) -> Review:
    return Review(match, strongest(match.level))


class ReviewScene(WatchScene):
    """It walks through the players' own points, or through the others if `first` is one of those."""

    lists_turns = False
    footer_height = 98
    ignores_double_press = True

    def __init__(
        self,
        context: Context,
        review: Review,
        first: TurningPoint | None = None,
        replay: Callable[[], Request] | None = None,
    ) -> None:
        super().__init__(context, review.match)
        self.review, self._replay = review, replay
        self.panel.foot = outlook.HEIGHT
        self._own = first is None or review.is_own(first)
        self.steps: list[Step] = []
        """Those of the point on show. There are none while the next point is still being looked for."""
        self.index = self.step_index = 0
        self.captions: list[Remark] = []
        self._revealed: set[int] = set()
        """The turns whose better turn has been shown."""
        self._delay: float | None = None
        self._marked = False
        self._built_for: object = None
        self._open_point(self.points.index(first) if first else 0)

    @property
    def points(self) -> list[TurningPoint]:
        return [point for point in self.review.points if self.review.is_own(point) == self._own]

    @property
    def point(self) -> TurningPoint | None:
        return self.points[self.index] if self.steps else None

    @property
    def _all_found(self) -> bool:
        return self.review.own_done if self._own else self.review.done

    @property
    def _at_end(self) -> bool:
        last_step = self.step_index >= len(self.steps) - 1
        return self._all_found and self.index >= len(self.points) - 1 and last_step

    @property
    def _can_try(self) -> bool:
        return self.point is not None and self.point.kind is Kind.MISTAKE

    @property
    def _better_is_next(self) -> bool:
        return self._can_try and self.step_index == len(self.steps) - 2

    def paint(self) -> None:
        super().paint()
        self._strip = Strip(self.theme, self.backdrop, self.footer, self.viewport.scale)
        self._outlook = outlook.Outlook(self.theme, self.backdrop, self.panel.foot_place, self.viewport.scale)
        self._marked = False

    def put_away(self) -> None:
        super().put_away()
        del self._strip, self._outlook

    def build(self) -> None:
        self._built_for, place = self._button_state(), self.panel.button_place
        self.legend = joined([self.board.view_legend, _legend(self._can_try)])
        onward = tr("Finish") if self._at_end else tr("Show me") if self._better_is_next else tr("Next")
        top: list[ButtonSpec] = [("next", onward, self._next, colours.GREEN_NOTE)]
        if self._can_try:
            top.insert(0, ("try_again", tr("Try again"), self._try_again, colours.YELLOW_NOTE))
        self.buttons(top, partial(place, 0))[-1].allow(bool(self.steps) or self._at_end)
        below: list[ButtonSpec] = [("back", tr("Back"), self.back, colours.PINK_NOTE)]
        if replay := self._replay:
            below.insert(0, ("replay", tr("Whole match"), lambda: self.ask(replay()), colours.BLUE_NOTE))
        self.buttons(below, partial(place, 1))
        if self.steps:
            earlier = self.icon_button("<", "previous", self._strip.arrow, self._previous)
            earlier.allow(self.index + self.step_index > 0)
        for index in range(len(self.steps)):
            area = self._strip.place(index, len(self.steps))
            self.drawn_button(f"step {index}", area, partial(self._open_step, index))
        self.shows_focus = bool(self.steps) or not self.index or self.focus.key != "next"
        self._refresh()

    def _button_state(self) -> object:
        """All that the buttons depend on."""
        return self.index, self.step_index, len(self.steps), self._at_end

    def handle(self, action: Action) -> None:
        if self.board.look(action):
            return
        match action.kind:
            case ActionKind.CONFIRM if not self.shows_focus:
                pass  # it is meant for Next, which is waiting for the coach
            case ActionKind.NEXT | ActionKind.PREVIOUS if action.device.kind == "pad":
                self._leaf(action.step)
            case ActionKind.SCROLL | ActionKind.PICK if any(action.nudge):
                self._leaf(sum(action.nudge))
            case ActionKind.UNDO | ActionKind.HINT if self._can_try:
                self._try_again()
            case ActionKind.CLICK if self.page.collidepoint(action.position):
                self._play_step()
                self.board.skip()
            case _:
                super().handle(action)
                self.shows_focus |= action.kind is not ActionKind.RELEASE

    def _leaf(self, direction: int) -> None:
        if direction < 0:
            self._previous()
        elif self.steps and not self._at_end:
            self._next()

    def _next(self) -> None:
        if self._at_end:
            self.back()
        elif self.step_index + 1 < len(self.steps):
            self._open_step(self.step_index + 1)
        else:
            self._open_point(self.index + 1)

    def _previous(self) -> None:
        if self.step_index:
            self._open_step(self.step_index - 1)
        elif self.index:
            self._open_point(self.index - 1)

    def _try_again(self) -> None:
        assert self.point
        show, go_on = partial(self._open_step, len(self.steps) - 1), partial(self._skip_to, self.index + 1)
        self.focus.key = "next"
        self.open(RetryScene(self.context, self.review, Retry(self.review, self.point), show, go_on))

    def _skip_to(self, index: int) -> None:
        """After the last point there is none, so that one is shown to its end."""
        if self._all_found and index >= len(self.points):
            self._open_step(len(self.steps) - 1)
        else:
            self._open_point(index)

    def _open_point(self, index: int) -> None:
        self.index, self.step_index, self.steps, self._delay = index, 0, [], None
        self.focus.key = "next"
        if index < len(self.points):
            self.steps = steps_of(self.review, self.points[index])
            describe = partial(caption, self.board, self.match, notation=self.context.settings.notation)
            self.captions = [describe(step.start.state, step.moves) for step in self.steps]
            if self._can_try:
                self.captions[0], self.captions[-1] = told_apart(self.captions[0], self.captions[-1])
            self._open_step(0)

    def _open_step(self, index: int) -> None:
        step, self.step_index, self._marked = self.steps[index], index, False
        follows_on = step.start.state is self.match.state and step.role is Role.REPLY
        if follows_on and not self.is_put_away:
            self.board.skip()
        else:
            self.cut_to(step.start)
        self._delay = None if step.role is Role.BETTER else 0 if follows_on else _LOOK_SECONDS
        if step.role is Role.BETTER:
            self._revealed.add(self.points[self.index].turn)

    def _play_step(self) -> None:
        if self._delay is not None:
            self._delay = None
            self.move_to(self.steps[self.step_index].end)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.review.update(self.context.worker)
        if not self.steps and self.index < len(self.points):
            self._open_point(self.index)
            self.context.guard.surprise(CARD_SECONDS)
        elif not self.steps and self.index and self._all_found:
            self.index -= 1
            self._open_point(self.index)
            self._open_step(len(self.steps) - 1)
        self._animate(seconds * self.context.pace)
        self.stale |= self._button_state() != self._built_for
        self._refresh()

    def _animate(self, seconds: float) -> None:
        if self._delay is not None:
            self._delay -= seconds
            if self._delay <= 0 or self.context.instant:
                self._play_step()
        self.board.update(seconds)
        if self.context.instant:
            self.board.skip()
        if (point := self.point) and self._delay is None and not (self._marked or self.board.busy):
            self._marked, step = True, self.steps[self.step_index]
            if step.role is Role.BETTER:
                self.board.point_out(step.moves)
                self.board.give_reason(replace(point.reason, prevents=()))  # nobody played that turn
            else:
                mark_last_turn(self.board, self.match)

    def _refresh(self) -> None:
        self.panel.show(self.note(), self.match.cursor)
        self._show_outlook()
        cards = [self._card(step, remark) for step, remark in zip(self.steps, self.captions, strict=False)]
        if not cards:
            self._strip.show(None, [], 0)
            return
        number, turn = self.index + 1, self.points[self.index].turn + 1
        count = tr("Moment {number}", number=number)
        if self._all_found:
            count = tr("{number} of {count}", number=number, count=len(self.points))
        self._strip.show(Card(count, tr("Turn {number}", number=turn)), cards, self.step_index)

    def _show_outlook(self) -> None:
        if not (point := self.point):
            read = len(self.review.values) / len(self.review.starts)
            self._outlook.show(
                tr("The coach’s notes"), [outlook.Bar(tr("Turns read"), 2 * read - 1, colours.GREEN)]
            )
            return
        colour = colours.PLAYERS[point.side]
        if point.kind is Kind.MISTAKE:
            rows = (tr("Played"), point.verdict.worth, colour), (tr("Better"), point.best, colours.GREEN)
        else:
            turns = self.review.since(point.turn), point.turn + 1
            before, after = (worth_to(point.side, self.review.values[turn]) for turn in turns)
            rows = (tr("Before"), before, colour), (tr("After"), after, colours.GREEN)
        self._outlook.show(wording.outlook(self.review, point.side), [outlook.Bar(*row) for row in rows])

    def _card(self, step: Step, remark: Remark) -> Card:
        if step.role is Role.BETTER and self.points[self.index].turn not in self._revealed:
            remark = Remark(tr("Can you find it?"))
        return Card(str(step.label), str(remark.words), _colour(step), remark.picture)

    def note(self) -> Note:
        if not self.steps and self._all_found:
            return Note(tr("Review"), tr("The coach found no big mistake to show you."), colours.GRAPHITE)
        if not self.steps:
            return Note(tr("Review"), str(wording.READING) + text.dots(self._clock), colours.GRAPHITE)
        step = self.steps[self.step_index]
        return Note(step.label, step.sentence, _colour(step), footnote=self._prompt(step))

    def _prompt(self, step: Step) -> str:
        if self._better_is_next:
            return tr("Can you find a better turn?")
        if step.role is Role.BETTER:
            return tr("Try again to play it yourself.")
        return tr("Next, see the reply.") if self._can_try else ""


def _colour(step: Step) -> colours.Colour:
    return colours.GREEN if step.role is Role.BETTER else colours.PLAYERS[step.side]
