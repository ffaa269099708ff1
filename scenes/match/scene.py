"""A match of any game: the board, the side panel and the buttons."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.i18n import LazyText, lazy, tr
from game.core.state import SIDES, IllegalMove
from game.cup.cup import find_round
from game.records.saving import Save
from scenes.dialogs.confirm import ConfirmScene
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open
from scenes.graphics import colours, text
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind, Device
from scenes.input.confirmation import Confirmation
from scenes.input.guard import CARD_SECONDS
from scenes.input.seating import Seating
from scenes.match import turn_list
from scenes.match.consent import redo_owners, undo_owners
from scenes.match.controller import MatchController
from scenes.match.ending import LEGEND, PLAY_IT_OUT, EndingControls
from scenes.match.narrator import Narrator
from scenes.match.panel import Note
from scenes.match.pause import PauseScene
from scenes.match.play_scene import PlayScene
from scenes.match.sequel import Sequel
from scenes.match.sticker_desk import StickerDesk
from scenes.match.timekeeper import Timekeeper
from scenes.ui import legend
from scenes.ui.widgets import Callback

_COMMANDS: legend.Legend = {
    "mouse": (("Wheel", lazy("turn list")), *legend.ANYWHERE),
    "keys": (
        ("U", lazy("undo")),
        ("R", lazy("redo")),
        ("H", lazy("hint")),
        ("F1", lazy("rules")),
        ("Esc", lazy("pause")),
    ),
    "pad": (
        ("B", lazy("undo")),
        ("Y", lazy("redo")),
        ("X", lazy("hint")),
        ("Select", lazy("rules")),
        ("Start", lazy("pause")),
    ),
}
_PAD_IS_THEIRS, _PAD_IS_YOURS = lazy("That pad is {name}’s, for {side}."), lazy("That pad plays for {side}.")
_MAY_UNDO = lazy("Undo?"), lazy("{player}, may your last move be taken back?")
_MAY_PLAY_ON = lazy("Undo?"), lazy("{player}, do you take back your resignation?")
_MAY_REDO = lazy("Redo?"), lazy("{player}, may your move be played again?")


class Aid(NamedTuple):
    """A button in the panel's upper row."""

    key: str
    words: str
    command: Callback
    usable: bool


class MatchScene(PlayScene):
    commands = _COMMANDS
    shows_focus = False

    def __init__(self, context: Context, save: Save, seating: Seating | None = None) -> None:
        super().__init__(context, match := save.match)
        self.controller = self._make_controller(save)
        self.ending = EndingControls(self, self.controller, self._by_leave_of)
        self._timekeeper = Timekeeper(self.controller, context)
        self.panel.timed = match.clock is not None and match.remote is None
        self.panel.staggers = not context.instant
        self.stickers = StickerDesk(self.controller, context)
        self.panel.round = find_round(match.round)
        if self.panel.round:
            context.progress.take_up(match)
        self.seating = seating or Seating(match.people)
        self._confirmation = Confirmation(context.settings)
        self._narrator = Narrator(context, self.controller, self.board, self._confirmation)
        self._welcomed = set(self.seating.pads.values())
        self._suggestions = 0

    def _make_controller(self, save: Save) -> MatchController:
        return MatchController(save, self.board, self.context)

    @property
    def files(self) -> tuple[Hashable, ...]:
        return self.controller.save.files

    def _aids(self) -> list[Aid]:
        return [
            Aid("undo", tr("Undo"), self.undo, self.match.can_undo),
            Aid("redo", tr("Redo"), self._redo, self.match.can_redo),
            Aid("hint", tr("Hint"), self.controller.hint, self.controller.can_hint),
        ]

    def paint(self) -> None:
        super().paint()
        self.refresh()

    def build(self) -> None:
        self.context.devices.seating = self.seating
        place, green = self.panel.button_place, colours.GREEN_NOTE
        running, offered = self._built_with = self.ending.stage
        commands = legend.overriding(self.board.view_legend, self.commands)
        self.legend = LEGEND if running else legend.joined([self.board.legend, commands])
        aids = [(aid.key, aid.words, aid.command, colours.BLUE_NOTE) for aid in self._aids()]
        self._aid_buttons = self.buttons(self.ending.buttons() if running else aids, self.panel.aid_place)
        columns = 3 if offered else 2
        if offered:
            self.button("play_out", PLAY_IT_OUT, place(1, 0, 3), lambda: self.ask(self.ending.play_out()))
        self.button("rules", tr("Rules"), place(1, columns - 2, columns), self.open_rules, green)
        self.button("pause", tr("Pause"), place(1, columns - 1, columns), self._pause, green)
        self._enable_buttons()

    @property
    def shown_legend(self) -> legend.Legend:
        return turn_list.LEGEND if self.panel.turns.browsing else super().shown_legend

    def skip(self) -> None:
        self._narrator.drop_complaint()
        self.controller.skip()

    def handle(self, action: Action) -> None:
        if self.panel.turns.handle(action):
            return
        if not self._only_claims(action) and not self.ending.takes(action) and self.admits(action):
            self._act_on(action)
        self.seating.to_move = self.match.due

    def _only_claims(self, action: Action) -> bool:
        """Whether it would play a move, but is the press with which a pad has claimed its seat."""
        new = action.device in self.seating.pads.values() and action.device not in self._welcomed
        return new and (action.kind is ActionKind.CONFIRM or self.board.commits(action))

    def _act_on(self, action: Action) -> None:
        match action.kind:
            case _ if not self._out_of_turn(action) and self.board.dismiss(action):
                self._confirmation.cancel()
            case ActionKind.ESCAPE | ActionKind.PAUSE:
                self._pause()
            case ActionKind.UNPLUGGED if action.seat is not None:
                self._pause()
            case ActionKind.RULES:
                self.open_rules()
            case ActionKind.UNDO | ActionKind.BACK if self._cancel(action):
                pass
            case ActionKind.UNDO | ActionKind.BACK:
                self.undo()
            case ActionKind.REDO:
                self._redo()
            case ActionKind.HINT if self._out_of_turn(action):
                self._refuse_pad()
            case ActionKind.HINT:
                self.controller.hint()
            case ActionKind.PICK if self.board.has_tools:
                self._offer_to_board(action)
            case ActionKind.SCROLL | ActionKind.PICK:
                self.panel.turns.scroll(action)
            case ActionKind.SWITCH:
                self.board.switch_number(action.direction)
            case _:
                self._offer_to_board(action)

    def _out_of_turn(self, action: Action) -> bool:
        """Whether a person is to move, and the action comes from somebody else's pad."""
        return (
            self.controller.person_to_move and action.device.kind == "pad" and action.seat != self.match.due
        )

    def _refuse_pad(self) -> None:
        who = self.match.called(self.match.due)
        self._narrator.complain(tr("It is {player}’s turn, and this is not {player}’s pad.", player=who))

    def _cancel(self, action: Action) -> bool:
        """Drop a half-made choice, if there is one and it is this player's."""
        return not self._out_of_turn(action) and (self._confirmation.cancel() or self.board.cancel())

    def _offer_to_board(self, action: Action) -> None:
        if action.kind is ActionKind.CLICK and not self.page.collidepoint(action.position):
            return
        if self._out_of_turn(action):
            if action.kind is ActionKind.CONFIRM:
                self._refuse_pad()
            return
        if self.board.commits(action) and self._announce():
            return
        try:
            moves = self._confirmation.filter(action, self.board.handle, self.controller.changes)
            if moves and (question := self.board.question(moves[0])):
                self.context.guard.surprise(CARD_SECONDS)
                self.open(ConfirmScene(self.context, self, *question, partial(self.controller.play, *moves)))
            elif moves:
                player = self.match.state.player
                self.controller.play(*moves)
                self.played(action, player)
        except IllegalMove as refusal:
            self._narrator.complain(str(refusal.text))

    def undo(self) -> None:
        self.ask(self.take_back())

    def take_back(self) -> Open | None:
        """Undo, or return the card that asks whether that may be done."""
        if not self.match.can_undo:
            return None
        self.controller.skip()
        question = _MAY_PLAY_ON if self.match.declared else _MAY_UNDO
        return self._by_leave_of(undo_owners(self.match), question, self.controller.undo)

    def _redo(self) -> None:
        if self.match.can_redo:
            self.controller.skip()
            self.ask(self._by_leave_of(redo_owners(self.match), _MAY_REDO, self.controller.redo))

    def _by_leave_of(
        self, seats: list[int], question: tuple[LazyText, LazyText], change: Callback
    ) -> Open | None:
        """Make a change at once if the device in use is theirs, or else return the card that asks them."""
        device, (heading, sentence) = self.context.devices.last_used, question
        if self.seating.speaks_for(device, seats):
            change()
            self.expect()
            return None

        def may_answer(other: Device) -> bool:
            return other != device and self.seating.speaks_for(other, seats)

        self.context.guard.surprise(CARD_SECONDS)
        words = sentence.fill(player=self.match.called(seats[0]))
        return Open(ConfirmScene(self.context, self, heading, words, change, may_answer))

    def _pause(self) -> None:
        ways = self.ending.play_out, self._reseated, self.panel.turns.look_back
        self.open(PauseScene(self.context, self, self.controller, *ways))

    def _reseated(self, seating: Seating) -> Open:
        """The match goes on in a new scene, as its panel and its animals may have changed."""
        scene = MatchScene(self.context, self.controller.save, seating)
        scene.board.switches, scene.board.view = self.board.switches, self.board.view
        return Open(scene, alone=True)

    def pass_time(self, seconds: float) -> None:
        self._clock += seconds
        self._narrator.update(seconds)

    @reports_changes
    def update(self, seconds: float) -> None:
        self.pass_time(seconds)
        self._welcome_pads()
        self.controller.update(seconds)
        self._timekeeper.update(seconds)
        self.stickers.update(seconds)
        if self._suggestions != self.controller.suggestions:
            self._suggestions = self.controller.suggestions
            self._narrator.drop_complaint()
            self.surprise()
        self.watch(seconds)
        self.seating.to_move = self.match.due
        self.refresh()
        self._enable_buttons()
        if self.controller.finished:
            self._end()
        self._announce()

    def linger(self, seconds: float) -> None:
        super().linger(seconds)
        self.stickers.update(seconds)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.stickers.draw(surface, self.panel.sticker_room, self.viewport.scale)

    @property
    def toast_room(self) -> Rect | None:
        """A new sticker has the list of turns to itself."""
        return None if self.stickers.shown else super().toast_room

    def suspend(self) -> None:
        self._timekeeper.stop()
        self.panel.show_clocks(None)

    def _announce(self) -> bool:
        """Open the card that says that the match is decided, if it is due."""
        if card := self.ending.card(self._has_news):
            self.ask(card)
        return card is not None

    def _has_news(self) -> bool:
        """Whether something has happened that a card must make way for."""
        return False

    def _welcome_pads(self) -> None:
        """Say which seat a pad has just claimed."""
        for seat, pad in self.seating.pads.items():
            if pad not in self._welcomed:
                self._welcomed.add(pad)
                words = _PAD_IS_THEIRS if len(self.match.people) > 1 else _PAD_IS_YOURS
                self.context.toast.show(
                    str(words.fill(name=self.match.seats[seat].label, side=SIDES[seat % 2]))
                )

    def _end(self) -> None:
        if self.context.quit_at_end:
            self.ask(Leave.END)
        else:
            self.open(Sequel(self, self.seating, MatchScene).stamp(self.controller, self.take_back))

    def refresh(self) -> None:
        self.panel.show_clocks(self._timekeeper.running)
        if not self.controller.behind:
            self.panel.show(self.ending.mention(self.note()), self.controller.changes, self.seating.pads)

    def note(self) -> Note:
        return self._narrator.note(text.dots(self._clock))

    def _enable_buttons(self) -> None:
        self.stale |= self._built_with != self.ending.stage
        if not self._built_with.running:
            for aid, button in zip(self._aids(), self._aid_buttons, strict=True):
                button.allow(aid.usable)
