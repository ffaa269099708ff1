"""The pause menu."""

from collections.abc import Callable
from functools import partial

from game.core.i18n import Text, lazy, tr
from game.core.state import SIDES
from game.match.seats import HELP
from game.settings.profiles import remember_help
from scenes.dialogs.confirm import ConfirmScene
from scenes.framework.context import Context
from scenes.framework.scene import ButtonSpec, Leave, Open, Overlay, Scene
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind
from scenes.input.seating import Seating
from scenes.match.consent import people_of
from scenes.match.controller import MatchController
from scenes.match.ending import PLAY_IT_OUT
from scenes.match.join.roster import Roster
from scenes.match.join.scene import JoinScene
from scenes.match.rules_page import RulesScene
from scenes.settings.settings import SettingsScene
from scenes.ui.widgets import Callback


class PauseScene(Overlay):
    draws_in_build = True

    def __init__(
        self,
        context: Context,
        under: Scene,
        controller: MatchController,
        play_out: Callable[[], Open | None],
        reseated: Callable[[Seating], Open],
    ) -> None:
        super().__init__(context, under)
        self._controller = controller
        self._play_out = play_out
        self._reseated = reseated
        own = context.devices.seating.seat_of(context.devices.last_used, claim=False)
        self._helped = next(iter(controller.match.people), None) if own is None else own
        """The seat whose help is on offer: that of whoever has paused."""
        self._returned: int | None = None

    def message(self) -> str:
        """News of a pad that has gone or come back, if any."""
        called = self._controller.match.called
        if away := self.context.devices.seating.away:
            player = called(min(away))
            return tr("{player}’s pad is unplugged. Plug it in, or play on without it.", player=player)
        return "" if self._returned is None else tr("{player}’s pad is back.", player=called(self._returned))

    def build(self) -> None:
        context, board = self.context, self._controller.board
        rect, message = self.viewport.rect, self.message()
        entries: list[ButtonSpec] = [
            ("resume", tr("Resume"), self.back, colours.GREEN_NOTE),
            ("rules", tr("Rules"), self._open_rules, colours.YELLOW_NOTE),
            ("settings", tr("Settings"), lambda: self.open(SettingsScene(context)), colours.YELLOW_NOTE),
            self._switch("sound", tr("Sound"), not context.muted, context.toggle_sound),
        ]
        entries[1:1] = self._seat_entries()
        if self._controller.can_play_out:
            play_out = partial(self.answer, self._play_out, Leave.OVERLAYS)
            entries.insert(1, ("play_out", PLAY_IT_OUT, play_out, colours.GREEN_NOTE))
        for key, on in board.switches.items():
            entries.append(self._switch(key, board.switch_labels[key], on, partial(board.switch, key)))
        if self._resigners():
            entries.append(("resign", tr("Resign"), self._ask_to_resign, colours.PINK_NOTE))
        way_out = context.return_label or tr("Main menu")
        entries.append(("leave", way_out, lambda: self.ask(Leave.OUT), colours.PINK_NOTE))
        head, row = 160 if message else 100, min(68, 480 / len(entries))
        top = 345 - (height := head + row * len(entries) + 10) / 2
        self.card(tr("Paused") if self._controller.match.remote is None else tr("Play goes on"), top, height)
        self.write(message, rect(450, top + 84, 380, 62), 22, colours.WARNING, 0.5)
        self.buttons(entries, lambda index, _: rect(490, top + head + row * index, 300, row * 0.77))

    def _seat_entries(self) -> list[ButtonSpec]:
        match, entries = self._controller.match, list[ButtonSpec]()
        if match.remote is None and not match.outcome:
            entries.append(("seats", tr("Seats"), self._open_seats, colours.YELLOW_NOTE))
        if match.game.has_help and self._helped is not None:
            seat = match.seats[self._helped]
            words = lazy("{name}’s help: {help}") if len(match.people) > 1 else lazy("Help: {help}")
            label, step = (
                words.fill(name=seat.label, help=HELP.describe(seat.help)),
                partial(self._step_help, self._helped),
            )
            entries.append(("help", label, step, colours.BLUE_NOTE))
        return entries

    def _open_seats(self) -> None:
        roster = Roster(self._controller.match, self.context.preferences.choices)
        self.open(JoinScene(self.context, roster, self._reseated, self.context.devices.seating.pads))

    def _step_help(self, number: int) -> None:
        seat = self._controller.match.seats[number].with_help_stepped(1)
        self._controller.change_seat(number, seat)
        remember_help(self.context.preferences.choices, seat)
        self.context.preferences.save()
        self.stale = True

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.PLUGGED, ActionKind.UNPLUGGED):
            self._returned, self.stale = action.seat, True
        elif action.kind is ActionKind.PAUSE:
            self.back()
        else:
            super().handle(action)

    def back(self) -> None:
        self.context.devices.seating.away.clear()
        super().back()

    def _open_rules(self) -> None:
        self.open(RulesScene(self.context, self, self._controller.match.level))

    def _switch(self, key: str, name: Text, on: bool, flip: Callback) -> ButtonSpec:
        def press() -> None:
            flip()
            self.stale = True

        words = tr("{name}: on", name=name) if on else tr("{name}: off", name=name)
        return key, words, press, colours.BLUE_NOTE

    def _resigners(self) -> list[int]:
        """The sides that people here may resign for, with the side to move first."""
        match = self._controller.match
        sides = (match.due % 2, 1 - match.due % 2) if self._controller.may_resign else ()
        return [side for side in sides if match.has_person(side)]

    def _ask_to_resign(self) -> None:
        """A pad resigns for its own side, whoever is to move."""
        match, devices, sides = self._controller.match, self.context.devices, self._resigners()
        if not sides:  # the other machine has ended the match meanwhile
            return
        own = (
            side for side in sides if devices.seating.speaks_for(devices.last_used, people_of(match, side))
        )
        player = next(own, sides[0])
        sentence = tr("{loser} gives up, and {winner} wins.", loser=SIDES[player], winner=SIDES[1 - player])
        resign = partial(self._controller.resign, player)
        theirs = partial(devices.seating.speaks_for, seats=people_of(match, player))
        self.open(ConfirmScene(self.context, self, tr("Resign?"), sentence, resign, theirs))
