"""A lesson or a puzzle: the real board, with a teacher's note in place of the list of turns."""

import random
from collections.abc import Callable, Sequence

from pygame import Surface

from game.core.i18n import tr
from game.core.state import CHANCE, IllegalMove
from game.learning.attempt import Attempt, Standing
from game.learning.exercise import Exercise
from game.match.match import Match
from game.match.seats import HUMAN, seats_for
from game.records.saving import Save
from game.storage.levels import load_level
from scenes.boards.registry import board_for
from scenes.framework.context import Context
from scenes.framework.scene import Open
from scenes.graphics import colours, text
from scenes.input.actions import Action, ActionKind
from scenes.match.board_scene import BoardScene
from scenes.match.panel import Note
from scenes.match.rules_page import RulesScene
from scenes.match.scene import MatchScene
from scenes.ui import legend

_COMMANDS: legend.Legend = {
    "mouse": (("M", "sound"),),
    "keys": (("H", "hint"), ("U", "try again"), ("Esc", "back")),
    "pad": (("X", "hint"), ("B", "try again"), ("Start", "back")),
}


class ExerciseScene(BoardScene):
    """`following` are the exercises that come after it."""

    lists_turns = False

    def __init__(self, context: Context, exercise: Exercise, following: Sequence[Exercise] = ()) -> None:
        self.attempt = Attempt(exercise)
        super().__init__(context, self.attempt.match)
        self._exercise, self._following = exercise, following
        self.complaint = ""
        self._hinting = False
        self._clock = 0.0
        self._changes = 0
        self._built_for: object = None
        self.board.follow(self.match.states[: self.attempt.set_at + 1])

    @property
    def _waiting(self) -> bool:
        """Whether the board is done with, and the buttons have the focus."""
        attempt = self.attempt
        ended = attempt.standing in (Standing.DONE, Standing.FAILED) and not self.board.busy
        return ended and not self._runs_on

    @property
    def _runs_on(self) -> bool:
        """Whether a task is done, and the next follows without a word."""
        attempt = self.attempt
        return attempt.standing is Standing.DONE and attempt.begun and not (attempt.task.done or attempt.last)

    def paint(self) -> None:
        super().paint()
        self._show()

    def build(self) -> None:
        self._built_for, place = self._form(), self.panel.button_place
        self.legend = legend.MENU if self._waiting else legend.joined([self.board.legend, _COMMANDS])
        if self._waiting:
            words, command = self._way_on()
            self.button("next", words, place(0, 0, 1), command, colours.GREEN_NOTE)
            self.focus.key = "next"
        else:
            self.button("hint", tr("Hint"), place(0, 0, 2), self._hint, colours.BLUE_NOTE)
            self.button(
                "try_again", tr("Try again"), place(0, 1, 2), self._try_again, colours.BLUE_NOTE
            ).allow(self.attempt.begun)
        self.button("rules", tr("Rules"), place(1, 0, 2), self._open_rules)
        self.button("back", tr("Back"), place(1, 1, 2), self.back, colours.PINK_NOTE)
        self._refresh()

    def _form(self) -> object:
        return self._waiting, self.attempt.begun, self.attempt.number

    def _way_on(self) -> tuple[str, Callable[[], None]]:
        exercise, following = self._exercise, self._following
        if self.attempt.standing is Standing.FAILED:
            return "Try again", self._try_again
        if not self.attempt.last:
            return "Next", self._go_on
        if exercise.basic and not (following and following[0].basic):
            return "Play a first match", self._first_match
        if not following:
            return "Finish", self.back
        return f"Next {exercise.kind}", lambda: self.ask(
            Open(ExerciseScene(self.context, following[0], following[1:]), instead=True)
        )

    def _first_match(self) -> None:
        game, seats = self.match.game, seats_for([HUMAN, "easy"], self.context.settings.names)
        match = Match(load_level(game, game.first_level), seats, random.getrandbits(32))
        self.ask(Open(MatchScene(self.context, Save(match)), instead=True))

    def handle(self, action: Action) -> None:
        waiting = self._waiting
        if action.is_press and action.kind not in (ActionKind.ESCAPE, ActionKind.PAUSE, ActionKind.RULES):
            self.complaint, blind = "", self.board.suspense
            self.board.skip()
            if blind and action.kind in (ActionKind.CLICK, ActionKind.CONFIRM):
                return
        match action.kind:
            case ActionKind.ESCAPE | ActionKind.PAUSE:
                self.back()
            case ActionKind.RULES:
                self._open_rules()
            case _ if waiting and not (action.kind is ActionKind.UNDO and self.attempt.begun):
                super().handle(action)
            case ActionKind.UNDO | ActionKind.BACK:
                if not self.board.cancel() and self.attempt.begun:
                    self._try_again()
            case ActionKind.HINT:
                self._hint()
            case ActionKind.SWITCH:
                self.board.switch_number(action.direction)
            case _ if action.kind is not ActionKind.CLICK or self.page.collidepoint(action.position):
                self._play(lambda: self.board.handle(action))

    def _play(self, choose: Callable[[], Sequence[str]]) -> None:
        try:
            if moves := choose():
                self.attempt.play(moves)
                self._show()
        except IllegalMove as refusal:
            self.complaint = str(refusal)
            self.context.speaker.play("refuse")

    def _show(self) -> None:
        """Let the board catch up with the attempt."""
        self.context.worker.cancel()
        self.match = self.panel.match = self.attempt.match
        self._changes, self._hinting, self._advised = self._changes + 1, False, False
        self.board.follow(self.match.states, self.attempt.standing is Standing.TO_MOVE)

    def _try_again(self) -> None:
        self.board.skip()
        self.attempt.try_again()
        self.complaint = ""
        self._show()

    def _go_on(self) -> None:
        self.attempt.go_on()
        if self.attempt.task.moves is not None:  # a new position, on a clean page
            self.board = self.panel.board = board_for(self._exercise.level, self.context.speaker)
            self.board.follow(self.attempt.match.states[: self.attempt.set_at + 1])
            self.lay_out_board()
            self.context.speaker.play("page")
        self._show()

    def _open_rules(self) -> None:
        self.ask(Open(RulesScene(self.context, self, self._exercise.level)))

    def _hint(self) -> None:
        if self.attempt.standing is not Standing.TO_MOVE or self.match.state.player == CHANCE:
            return
        if moves := self.attempt.hint():
            self._suggest(moves[:1])
        else:
            self._hinting = True
            self.context.worker.submit(self.attempt.question())

    def _suggest(self, moves: Sequence[str]) -> None:
        self._advised = True
        self._play(lambda: self.board.suggest(moves))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.board.update(seconds * self.context.pace)
        if self.context.instant:
            self.board.skip()
        self._consult()
        if self._runs_on and not self.board.busy:
            self._go_on()
        if self._form() != self._built_for:
            self.stale = True
            if self._waiting and self.attempt.standing is Standing.DONE:
                self._praise()
        self._refresh()

    def _consult(self) -> None:
        """Ask the CPU's process for what is due, and take its answer."""
        worker, defending = self.context.worker, self.attempt.standing is Standing.TO_DEFEND
        if answer := worker.poll():
            if defending:
                self._play(lambda: answer[0])
            elif not self._hinting:
                self._suggest(answer)
            elif answer[0]:
                self._suggest(answer[0] if self.board.adviser else answer[0][:1])
            else:
                self.complaint = "No sure win is in sight from here. Try again from the start."
            self._hinting = False
        elif defending and not worker.thinking:
            worker.submit(self.attempt.question())
        elif self.board.adviser and not (worker.thinking or self._advised):
            worker.ask(self.match, self.board.adviser)

    def _praise(self) -> None:
        choices = self.context.preferences.choices
        if self.attempt.begun:
            self.context.speaker.play("win" if self.attempt.last else "right")
        if self.attempt.last and self._exercise.key not in choices.learnt:
            choices.learnt.append(self._exercise.key)
            self.context.preferences.save()

    def _refresh(self) -> None:
        self.panel.show_note(self.note())
        if not self.board.suspense:
            self.panel.show(self._changes)

    def note(self) -> Note:
        attempt, task, steps = self.attempt, self.attempt.task, len(self._exercise.steps)
        heading = self._exercise.name + f" ({attempt.number + 1} of {steps})" * (steps > 1)
        colour, dots = colours.PLAYERS[attempt.side], text.dots(self._clock)
        if self._waiting and attempt.standing is Standing.FAILED:
            return Note("Not this time", task.wrong, colour, alarm=True)
        if self._waiting and attempt.begun:
            return Note(
                "Solved!" if self._exercise.kind == "puzzle" else "Well done", task.done, colours.GREEN
            )
        if attempt.standing is Standing.TO_DEFEND or self._hinting:
            return Note(
                heading,
                task.say,
                colour,
                footnote=f"{'Looking' if self._hinting else 'The defence thinks'}{dots}",
            )
        playing = attempt.standing is Standing.TO_MOVE and not self.board.busy
        left = f"Turns left: {attempt.left}. " * (task.turns > 1)
        footnote = self.complaint or (left + self.board.sentence() if playing else "")
        return Note(heading, task.say, colour, bool(self.complaint), footnote)

    def draw_over(self, surface: Surface) -> None:
        if self._waiting:
            self.focus.draw(self.theme, surface, self.viewport.scale)
        legend.draw_legend(self.theme, surface, self.viewport, self.legend, self.context.devices)
