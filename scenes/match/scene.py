"""A match of any game: the board, the side panel and the buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.core.state import SIDES, IllegalMove
from game.records.saving import Save
from scenes.dialogs.confirm import QuestionScene
from scenes.framework.context import Stage
from scenes.framework.scene import Leave, Open, Scene
from scenes.graphics import colours, text
from scenes.input.actions import Action, Do
from scenes.input.confirmation import Confirmation
from scenes.input.seating import Seating
from scenes.match.board_scene import TableScene
from scenes.match.controller import Driver
from scenes.match.panel import WARMING_UP, Note
from scenes.match.pause import PauseScene
from scenes.match.result import EndScene
from scenes.match.rules_page import RulesScene
from scenes.ui import legend
from scenes.ui.widgets import Button

_COMMANDS: legend.Legend = {
    "mouse": (("Wheel", "turn list"), ("M", "sound"), ("F11", "full screen")),
    "keys": (("U", "undo"), ("R", "redo"), ("H", "hint"), ("F1", "rules"), ("Esc", "pause")),
    "pad": (("B", "undo"), ("Y", "redo"), ("X", "hint"), ("Select", "rules"), ("Start", "pause")),
}
_COMPLAINT_SECONDS = 4.0
_HURRY = "Press anything to hurry its moves along."


class Aid(NamedTuple):
    """A button in the panel's upper row."""

    words: str
    command: Callable[[], None]
    usable: bool


class MatchScene(TableScene):
    commands = _COMMANDS

    def __init__(self, stage: Stage, save: Save, seating: Seating | None = None) -> None:
        super().__init__(stage, match := save.match)
        self.driver = self._make_driver(save)
        self.legend = legend.joined([self.board.legend, self.commands])
        self.seating = seating or Seating(match.people)
        self._complaint = ""
        self._complaint_left = 0.0
        self._clock = 0.0
        self._confirmation = Confirmation(stage.settings)
        self._welcomed = set(self.seating.pads)
        self._buttons: dict[str, Button] = {}

    def _make_driver(self, save: Save) -> Driver:
        return Driver(save, self.board, self.stage)

    def _aids(self) -> list[Aid]:
        return [
            Aid("Undo", self.undo, self.match.can_undo),
            Aid("Redo", self._redo, self.match.can_redo),
            Aid("Hint", self.driver.hint, self.driver.can_hint),
        ]

    def paint(self) -> None:
        super().paint()
        self.refresh()

    def build(self) -> None:
        self.stage.devices.seating = self.seating
        rows = (
            [(aid.words, aid.command) for aid in self._aids()],
            [("Rules", self._open_rules), ("Pause", self._pause)],
        )
        for row, (colour, commands) in enumerate(
            zip((colours.BLUE_NOTE, colours.GREEN_NOTE), rows, strict=True)
        ):
            for column, (words, command) in enumerate(commands):
                area = self.panel.button_place(row, column, len(commands))
                self._buttons[words] = self.button(words, area, command, colour)
        self._enable_buttons()

    def handle(self, action: Action) -> None:
        if action.is_press and action.do not in (Do.ESCAPE, Do.PAUSE, Do.RULES):
            self._complaint, blind = "", self.board.suspense
            self.driver.skip()
            if blind and action.do in (Do.CLICK, Do.CONFIRM):  # it cannot be meant for a roll not yet seen
                return
        match action.do:
            case Do.ESCAPE | Do.PAUSE:
                self._pause()
            case Do.UNPLUGGED if action.seat is not None:
                self._pause()
            case Do.RULES:
                self._open_rules()
            case Do.UNDO | Do.BACK if self._confirmation.cancel() or self.board.cancel():
                pass
            case Do.UNDO | Do.BACK:
                self.undo()
            case Do.REDO:
                self._redo()
            case Do.HINT:
                self.driver.hint()
            case Do.SCROLL | Do.PICK if action.do is Do.SCROLL or not self.board.has_tools:
                self.panel.scroll(action.nudge[1])
            case Do.SWITCH:
                self.board.switch_number(action.direction)
            case _:
                self._offer_to_board(action)
        self.seating.to_move = self.match.due

    def _offer_to_board(self, action: Action) -> None:
        if action.do is Do.CLICK and not self.page.collidepoint(action.position):
            return
        if self.driver.person_to_move and action.device.kind == "pad" and action.seat != self.match.due:
            if action.do is Do.CONFIRM:
                who = self.match.called(self.match.due)
                self._complain(f"It is {who}’s turn, and this is not {who}’s pad.")
            return
        try:
            moves = self._confirmation.filter(action, self.board.handle, self.driver.changes)
            if moves and (question := self.board.question(moves[0])):
                self.ask(Open(QuestionScene(self.stage, self, *question, partial(self.driver.play, *moves))))
            elif moves:
                self.driver.play(*moves)
        except IllegalMove as refusal:
            self._complain(str(refusal))

    def _complain(self, words: str) -> None:
        self._complaint, self._complaint_left = words, _COMPLAINT_SECONDS
        self.stage.speaker.play("refuse")

    def undo(self) -> None:
        if self.match.can_undo:
            self.driver.skip()
            self.driver.undo()

    def _redo(self) -> None:
        if self.match.can_redo:
            self.driver.skip()
            self.driver.redo()

    def _open_rules(self) -> None:
        self.ask(Open(RulesScene(self.stage, self, self.match.level)))

    def _pause(self) -> None:
        self.ask(Open(PauseScene(self.stage, self, self.driver)))

    def _rematch(self) -> Open | None:
        scene = MatchScene(self.stage, Save(self.match.rematch()), self.seating.with_sides_changed())
        return Open(scene, alone=True)

    def _review(self) -> Scene:
        from scenes.replays.viewer import ViewerScene  # which opens a match of its own, to play on

        return ViewerScene(self.stage, self.match, from_start=False)

    def pass_time(self, seconds: float) -> None:
        self._clock += seconds
        self._complaint_left -= seconds

    def update(self, seconds: float) -> None:
        self.pass_time(seconds)
        self._welcome_pads()
        self.driver.update(seconds)
        self.seating.to_move = self.match.due
        self.refresh()
        self._enable_buttons()
        if self.driver.finished:
            self._end()

    def _welcome_pads(self) -> None:
        """Where several people play, say which seat a pad has just claimed."""
        for seat in self.seating.pads.keys() - self._welcomed:
            self._welcomed.add(seat)
            if len(self.match.people) > 1:
                self.stage.toast.show(f"That pad is {self.match.seats[seat].name}’s, for {SIDES[seat % 2]}.")

    def _end(self) -> None:
        if self.stage.quit_at_end:
            self.ask(Leave.QUIT)
        else:
            self.ask(Open(EndScene(self.stage, self, self.panel, self.undo, self._rematch, self._review)))

    def refresh(self) -> None:
        if self.driver.behind:
            return
        self.panel.show_note(self.note())
        if not self.board.suspense:
            self.panel.show(self.driver.changes, self.seating.pads)

    def note(self) -> Note:
        """Whose turn it is, and one sentence on what to do or what has happened."""
        seat, player, dots = self.match.seat, self.match.due % 2, text.dots(self._clock)
        if self.board.suspense:
            return Note("The die is thrown", "Press anything to stop it.", colours.GRAPHITE)
        if seat is None:
            assert self.match.outcome
            return Note(self.board.end_word, self.match.outcome.reason, colours.GRAPHITE)
        if self.stage.worker.compiling and self.stage.worker.thinking:
            return Note(f"Master warms up{dots}", WARMING_UP, colours.PLAYERS[player])
        if not seat.human:
            doing = f"thinks{dots}" if self.stage.worker.thinking else "plays"
            return Note(f"{SIDES[player]} {doing}", self.board.sentence() or _HURRY, colours.PLAYERS[player])
        alone = len(self.match.people) == 1
        heading = "Your turn" if alone else f"{self.match.called(self.match.due)}’s turn"
        if self._complaint and self._complaint_left > 0:
            return Note(heading, self._complaint, colours.PLAYERS[player], alarm=True)
        if held := self._confirmation.held(self.driver.changes):
            words = f"Press again to play {self.match.game.write_turn(held)}. {self.board.sentence()}"
            return Note("Sure?", words, colours.PLAYERS[player], self.board.alarmed)
        sentence = f"Looking for a good move{dots}" if self.driver.seeking_hint else self.board.sentence()
        return Note(heading, sentence, colours.PLAYERS[player], self.board.alarmed)

    def _enable_buttons(self) -> None:
        for aid in self._aids():
            self._buttons[aid.words].allow(aid.usable)

    def draw_over(self, surface: Surface) -> None:
        legend.draw_legend(surface, self.frame, self.legend, self.stage.devices)
