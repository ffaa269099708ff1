"""A lesson or a puzzle: the real board, with a teacher's note in place of the list of turns."""

import random
from collections.abc import Callable, Sequence

from pygame import Surface

from game.core.cpu_levels import RANKS
from game.core.i18n import lazy, tr
from game.core.reasons import CommonReason, Reason
from game.core.state import CHANCE, IllegalMove
from game.cpu.judging import ReasonJob
from game.learning.attempt import Attempt, Status
from game.learning.exercise import Exercise
from game.learning.reasons import proven_reason
from game.learning.replies import PuzzleJob
from game.match.match import Match
from game.match.seats import HUMAN, seats_for, with_rank_teams
from game.records.saving import Save
from game.storage.levels import load_level
from scenes.boards.registry import board_for
from scenes.framework.context import Context
from scenes.framework.routes import ToRound
from scenes.framework.scene import Open
from scenes.graphics import colours, text
from scenes.graphics.redraw import reports_changes
from scenes.graphics.transition import Transition
from scenes.input.actions import Action, ActionKind
from scenes.input.guard import CARD_SECONDS
from scenes.learning import teacher
from scenes.learning.celebration import Celebration
from scenes.match.panel import Note
from scenes.match.play_scene import PlayScene
from scenes.match.scene import MatchScene
from scenes.ui import legend

_COMMANDS: legend.Legend = {
    "mouse": (("M", lazy("sound")),),
    "keys": (("H", lazy("hint")), ("U", lazy("try again")), ("Esc", lazy("back"))),
    "pad": (("X", lazy("hint")), ("B", lazy("try again")), ("Start", lazy("back"))),
}
_PAGE_TURN_SLOWNESS = 2
"""Against a change of screen, since the page is turned for the learner to notice."""


class ExerciseScene(PlayScene):
    """`following` are the exercises that come after it. The first lessons lead on to `then`, if given.

    A subclass may extend `solved`, `missed`, `title`, `stamp_words` and `way_on`.
    """

    swaps_boards = True
    lists_turns = False
    commands = _COMMANDS
    helps = True
    """Whether it offers a hint, and another try."""

    def __init__(
        self,
        context: Context,
        exercise: Exercise,
        following: Sequence[Exercise] = (),
        then: ToRound | None = None,
    ) -> None:
        self.attempt = Attempt(exercise)
        super().__init__(context, self.attempt.match)
        self._exercise, self._following, self._then = exercise, following, then
        self.error = ""
        self._hinting = self._advised = self._explaining = False
        self._changes = 0
        self._built_for: object = None
        self._page_turn: Transition | None = None
        self._celebration: Celebration | None = None
        self._judged = False
        """Whether `solved` or `missed` has been called for this try."""
        self._set_board_up()
        self.surprise()

    @property
    def _waiting(self) -> bool:
        """Whether the step is over and has been shown, so that the buttons have the focus."""
        attempt = self.attempt
        ended = attempt.status not in (Status.TO_MOVE, Status.TO_DEFEND) and not self.board.busy
        return ended and not self._auto_advances

    @property
    def _auto_advances(self) -> bool:
        """Whether a task is done, and the next step follows at once."""
        attempt = self.attempt
        pauses = attempt.step.done or attempt.on_last_step or attempt.changes_position
        return attempt.status is Status.DONE and attempt.started and not pauses

    def paint(self) -> None:
        super().paint()
        self._sync_board()
        if self._celebration:
            self._celebrate(at_once=True)

    def build(self) -> None:
        self._built_for, place = self._button_state(), self.panel.button_place
        self.legend = (
            legend.MENU
            if self._waiting
            else legend.joined([self.board.legend, self.board.view_legend, self.commands])
        )
        self.shows_focus = self._waiting
        if self._waiting:
            caption, command = self.way_on()
            invites = self.helps and self.attempt.status is Status.DONE and not self.attempt.found_the_idea
            if invites:
                self.button("try_again", tr("Try again"), place(0, 0, 2), self._try_again, colours.BLUE_NOTE)
            self.button("next", caption, place(0, invites, 1 + invites), command, colours.GREEN_NOTE)
            self.focus.key = "next"
        elif self.helps:
            blue = colours.BLUE_NOTE
            self.button("hint", tr("Hint"), place(0, 0, 2), self._hint, blue)
            again = self.button("try_again", tr("Try again"), place(0, 1, 2), self._try_again, blue)
            again.allow(self.attempt.started)
        self.button("rules", tr("Rules"), place(1, 0, 2), self.open_rules)
        self.button("back", tr("Back"), place(1, 1, 2), self.back, colours.PINK_NOTE)
        self.panel.show(self.note(), self._changes)

    @property
    def _can_retry(self) -> bool:
        return self.helps and self.attempt.started

    def _button_state(self) -> object:
        """All that the buttons depend on."""
        return self._waiting, self.attempt.started, self.attempt.step_index

    def solved(self) -> None:
        """Called as soon as the last step is done."""
        self.context.progress.learn(self._exercise.key)

    def missed(self) -> None:
        """Called as soon as a try has failed, while its refutation is still being shown."""

    def title(self) -> str:
        """The note's heading, until the verdict takes its place."""
        title, steps, number = self._exercise.title, len(self._exercise.steps), self.attempt.step_index + 1
        return (
            tr("{title} ({step} of {steps})", title=title, step=number, steps=steps) if steps > 1 else title
        )

    def stamp_words(self) -> str:
        """The small print on a solved puzzle's stamp."""
        return self._exercise.title

    def way_on(self) -> tuple[str, Callable[[], None]]:
        """The caption and command of the button that follows a step, whether it was done or missed."""
        exercise, following = self._exercise, self._following
        if self.attempt.status is not Status.DONE:
            return tr("Try again"), self._try_again
        if not self.attempt.on_last_step:
            return tr("Next position") if self.attempt.changes_position else tr("Next"), self._next_step
        if exercise.basic and not (following and following[0].basic):
            if then := self._then:
                return tr("Play the round"), lambda: self.ask(Open(then, alone=True))
            return tr("Play a first match"), self._first_match
        if not following:
            return tr("Finish"), self.back
        return tr("Next lesson") if exercise.kind == "lesson" else tr("Next puzzle"), self._next_exercise

    def _next_exercise(self) -> None:
        first, *rest = self._following
        self.ask(Open(ExerciseScene(self.context, first, rest, self._then), instead=True))

    def _first_match(self) -> None:
        game, seats = self.match.game, seats_for([HUMAN, RANKS[0]], self.context.settings.names)
        level = load_level(game, game.first_level).with_options(game.featured_options)
        match = Match(with_rank_teams(level, seats), seats, random.getrandbits(32))
        self.ask(Open(MatchScene(self.context, Save(match)), instead=True))

    def skip(self) -> None:
        self.error = ""
        super().skip()

    def handle(self, action: Action) -> None:
        waiting = self.shows_focus and self._waiting  # the buttons are built a moment after the step ends
        if not (waiting or self.admits(action)):
            return
        match action.kind:
            case _ if self.closes_or_opens_rules(action):
                pass
            case _ if waiting and not (action.kind is ActionKind.UNDO and self._can_retry):
                super().handle(action)
            case ActionKind.UNDO | ActionKind.BACK:
                if not self.board.cancel() and self._can_retry:
                    self._try_again()
            case ActionKind.HINT:
                self._hint()
            case ActionKind.SWITCH:
                self.board.switch_number(action.direction)
            case _ if action.kind is not ActionKind.CLICK or self.page.collidepoint(action.position):
                player = self.match.state.player
                if self._play(lambda: self.board.handle(action)):
                    self.played(action, player)

    def _play(self, choose: Callable[[], Sequence[str]]) -> bool:
        """Whether anything was played."""
        try:
            if moves := choose():
                self.attempt.play(moves)
                self._sync_board()
                return True
        except IllegalMove as refusal:
            self.error = str(refusal.text)
            self.context.speaker.play("refuse")
        return False

    def _sync_board(self) -> None:
        """Let the board catch up with the attempt."""
        self.context.worker.cancel()
        self.match = self.panel.match = self.attempt.match
        self._changes += 1
        self._hinting = self._advised = self._explaining = False
        to_move = self.attempt.status is Status.TO_MOVE
        self.board.follow(self.match.states, to_move)
        if to_move and self._exercise.kind == "lesson":
            self.board.mark_task(self.attempt.accepted())

    def _try_again(self) -> None:
        self.board.skip()
        self.attempt.try_again()
        self.error, self._judged, self._celebration = "", False, None
        self._sync_board()
        self.expect()
        self.context.guard.changed()

    def _next_step(self) -> None:
        self.attempt.next_step()
        self._judged = False
        if self.attempt.new_position:
            self._turn_page()
        self._sync_board()
        self.surprise()

    def _set_board_up(self) -> None:
        self.board.tells_result = self._exercise.kind != "puzzle"
        self.board.follow(self.attempt.match.states[: self.attempt.setup_length + 1])

    def _turn_page(self) -> None:
        """Show that the position is another one: the old page slides off a new board."""
        if not self.context.instant:
            old_page = self.context.window.surface.subsurface(self.page).copy()
            self._page_turn = Transition(old_page, 0 if self.theme.reduced_motion else -1)
        self.board = self.panel.board = board_for(self._exercise.level, self.context.speaker)
        self._set_board_up()
        self.lay_out_board()
        self.context.speaker.play("page")

    def draw_over(self, surface: Surface) -> None:
        super().draw_over(surface)
        if self._celebration:
            self._celebration.draw(surface)
        if self._page_turn and self._page_turn.progress < 1:
            self._page_turn.draw(surface.subsurface(self.page))

    def _hint(self) -> None:
        if not self.helps or self.attempt.status is not Status.TO_MOVE or self.match.state.player == CHANCE:
            return
        if moves := self.attempt.hint():
            self._show_hint(moves[:1])
        else:
            self._hinting = True
            self.context.worker.submit(self.attempt.job())

    def _show_hint(self, moves: Sequence[str]) -> None:
        attempt = self.attempt
        self._suggest(moves)
        if attempt.step.turns:
            self.board.give_reason(proven_reason(attempt.step, attempt.side, attempt.turns_left))
        else:
            self._explaining = True
            self.context.worker.submit(attempt.reason_job(moves))

    def _await_reason(self) -> None:
        """What the move prevents is not drawn, since the lesson has marks of its own."""
        reason = self.context.worker.poll_for(ReasonJob)
        self._explaining = self.context.worker.thinking
        if reason and reason.code is not CommonReason.PREFERRED:
            self.board.give_reason(Reason(reason.code, reason.facts))

    def _suggest(self, moves: Sequence[str]) -> None:
        self._advised = True
        self.board.suggest(moves)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self._page_turn:
            self._page_turn.update(seconds / _PAGE_TURN_SLOWNESS)
        self.board.update(seconds * self.context.pace)
        if self.context.instant:
            self.board.skip()
        if self._celebration:
            self._celebration.update(seconds)
        if self._explaining:
            self._await_reason()
        else:
            self._poll_worker()
        self._judge()
        if self._auto_advances and not self.board.busy:
            self._next_step()
        if self._button_state() != self._built_for:
            self.stale = True
            if self._waiting:
                self.context.guard.surprise(CARD_SECONDS)
            if self._waiting and self.attempt.status is Status.DONE:
                self._finish_step()
        self.watch(seconds)
        self.panel.show(self.note(), self._changes)

    def _poll_worker(self) -> None:
        """Take the worker's answer, or ask it for the defence or for the board's advice."""
        worker, defending = self.context.worker, self.attempt.status is Status.TO_DEFEND
        answer = worker.poll_for(PuzzleJob) if defending or self._hinting else None
        if answer is not None and defending:
            self.attempt.reply(answer)
            self._sync_board()
        elif answer is not None:
            self._hinting = False
            if answer.moves:
                self._show_hint(answer.moves if self.board.adviser else answer.moves[:1])
                self.surprise()
            else:
                self.error = tr("No sure way is in sight from here. Try again from the start.")
        elif not (defending or self._hinting) and (advice := worker.poll()):
            self._suggest(advice)
            self.surprise()
        elif defending and not worker.thinking:
            worker.submit(self.attempt.job())
        elif self.board.adviser and not (worker.thinking or self._advised):
            worker.ask(self.match, self.board.adviser)

    def _judge(self) -> None:
        attempt = self.attempt
        done = attempt.status is Status.DONE and attempt.on_last_step
        if self._judged or not (done or attempt.status is Status.FAILED):
            return
        self._judged = True
        if done:
            self.solved()
        else:
            self.context.speaker.play("refuse")
            self.missed()

    def _finish_step(self) -> None:
        if self.attempt.started:
            self.context.speaker.play("win" if self.attempt.on_last_step else "right")
            if self.attempt.on_last_step and self._exercise.kind == "puzzle":
                self._celebrate(self.context.instant)

    def _celebrate(self, at_once: bool) -> None:
        self._celebration = Celebration(
            self.theme, self.board, self.stamp_words(), self.viewport.scale, at_once
        )

    def note(self) -> Note:
        attempt, step = self.attempt, self.attempt.step
        if attempt.status is Status.FAILED:
            return teacher.failure_note(attempt)
        if self._waiting and attempt.started:
            return teacher.success_note(attempt, may_retry=self.helps)
        colour, heading, say = colours.PLAYERS[attempt.side], self.title(), teacher.task(attempt)
        if attempt.status is Status.TO_DEFEND or self._hinting:
            doing = tr("Looking") if self._hinting or step.defend else tr("The defence thinks")
            return Note(heading, say, colour, footnote=doing + text.dots(self._clock))
        footnote = self.error
        if not footnote and attempt.status is Status.TO_MOVE and not self.board.busy:
            left = [tr("Turns left: {turns}.", turns=attempt.turns_left)] if step.turns > 1 else []
            words = self.board.feedback() if self._exercise.kind == "lesson" else self.board.sentence()
            footnote = " ".join([*left, str(words)])
        return Note(heading, say, colour, bool(self.error), footnote)
