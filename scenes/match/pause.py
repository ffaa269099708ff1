"""The pause menu."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.i18n import Text, lazy, tr
from game.core.state import SIDES
from game.match.seats import HELP
from game.settings.profiles import remember_help
from scenes.dialogs.confirm import ConfirmScene
from scenes.framework.context import Context
from scenes.framework.routes import ToCup
from scenes.framework.scene import ButtonSpec, Leave, Open, Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.sprites.portraits import portrait
from scenes.input.actions import Action, ActionKind
from scenes.input.seating import Seating
from scenes.match.after.cast import animals_of
from scenes.match.consent import people_of
from scenes.match.controller import MatchController
from scenes.match.ending import PLAY_IT_OUT
from scenes.match.join.roster import Roster
from scenes.match.join.scene import JoinScene
from scenes.match.round_note import round_rules
from scenes.match.rules_page import RulesScene
from scenes.settings.settings import SettingsScene
from scenes.ui.widgets import Callback

_WIDTH, _ROW, _GAP, _APART = 600, 68, 16, 10
"""Of the buttons: all across, from row to row, between neighbours, and further between groups."""
_FACE = 88

_MOVES_ARE_LOST = lazy("The match begins again, and the moves so far are not kept.")
_MAY_RESTART = lazy("{player}, may the match begin again? The moves so far are not kept.")


def _in_rows(group: list[ButtonSpec]) -> list[list[ButtonSpec]]:
    """Up to three share a row. More lie in pairs."""
    across = 3 if len(group) <= 3 else 2
    return [group[first : first + across] for first in range(0, len(group), across)]


class PauseScene(Overlay):
    def __init__(
        self,
        context: Context,
        under: Scene,
        controller: MatchController,
        play_out: Callable[[], Open | None],
        reseated: Callable[[Seating], Open],
        look_back: Callback,
    ) -> None:
        super().__init__(context, under)
        self._controller = controller
        self._play_out = play_out
        self._reseated = reseated
        self._look_back = look_back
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

    def paint(self) -> None:
        """`build` paints it all. That is quick, and saves keeping a clean copy beside the match."""

    def build(self) -> None:
        super().paint()
        rect, message = self.viewport.rect, self.message()
        groups = [self._ways_on(), self._pages(), self._switches(), self._ways_out()]
        rows = [row for group in groups for row in _in_rows(group)]
        head = 150 if message else 100
        top = 345 - (height := head + _ROW * len(rows) + _APART * (len(groups) - 1) + 12) / 2
        heading = tr("Paused") if self._controller.match.remote is None else tr("Play goes on")
        self.card(heading, top, height, _WIDTH + 60)
        self._draw_players(top)
        self.write(message, rect(640 - _WIDTH / 2, top + 80, _WIDTH, 62), 22, colours.WARNING, 0.5)
        top += head
        for group in groups:
            for row in _in_rows(group):
                self.buttons(row, partial(self._place, top))
                top += _ROW
            top += _APART

    def _draw_players(self, top: float) -> None:
        """Each side's animals wait beside the heading."""
        match = self._controller.match
        for seat, animal in animals_of(match, self.context.preferences.choices).items():
            side, partner = seat % 2, seat // 2
            middle = 640 + (2 * side - 1) * (_WIDTH / 2 - _FACE / 2 - partner * _FACE * 0.85)
            place = self.viewport.rect(middle - _FACE / 2, top + 76 - _FACE, _FACE, _FACE)
            self.backdrop.blit(portrait(self.theme, animal, place.height, team=side), place)

    def _place(self, top: float, column: int, columns: int) -> Rect:
        width = (_WIDTH + _GAP) / columns
        return self.viewport.rect(640 - _WIDTH / 2 + width * column, top, width - _GAP, _ROW - _GAP)

    def _ways_on(self) -> list[ButtonSpec]:
        entries: list[ButtonSpec] = [("resume", tr("Resume"), self.back, colours.GREEN_NOTE)]
        if self._controller.can_play_out:
            play_out = partial(self.answer, self._play_out, Leave.OVERLAYS)
            entries.append(("play_out", PLAY_IT_OUT, play_out, colours.GREEN_NOTE))
        if self._controller.match.cursor and self.context.devices.last_used.kind == "pad":
            look_back = partial(self.answer, self._look_back, Leave.OVERLAYS)
            entries.append(("look_back", tr("Look back"), look_back, colours.GREEN_NOTE))
        return entries

    def _pages(self) -> list[ButtonSpec]:
        yellow = colours.YELLOW_NOTE
        seats: ButtonSpec = ("seats", tr("Seats"), self._open_seats, yellow)
        return [
            *[seats] * (self._local_and_open and not self._controller.match.round),
            ("rules", tr("Rules"), self._open_rules, yellow),
            ("settings", tr("Settings"), lambda: self.open(SettingsScene(self.context)), yellow),
        ]

    def _switches(self) -> list[ButtonSpec]:
        context, match, board = self.context, self._controller.match, self._controller.board
        entries = [self._switch("sound", tr("Sound"), not context.muted, context.toggle_sound)]
        for key, on in board.switches.items():
            entries.append(self._switch(key, board.switch_labels[key], on, partial(board.switch, key)))
        if match.game.has_help and self._helped is not None:
            seat = match.seats[self._helped]
            words = lazy("{name}’s help: {help}") if len(match.people) > 1 else lazy("Help: {help}")
            label = words.fill(name=seat.label, help=HELP.describe(seat.help))
            entries.append(("help", label, partial(self._step_help, self._helped), colours.BLUE_NOTE))
        return entries

    def _ways_out(self) -> list[ButtonSpec]:
        pink, way_out = colours.PINK_NOTE, self.context.return_label or tr("Main menu")
        leave: Open | Leave = Leave.OUT
        if round := self._controller.match.round:
            way_out, leave = tr("The Cup"), Open(ToCup(round), alone=True)
        restart: ButtonSpec = ("restart", tr("Restart"), self._ask_to_restart, pink)
        resign: ButtonSpec = ("resign", tr("Resign"), self._ask_to_resign, pink)
        return [
            *[restart] * self._local_and_open,
            *[resign] * bool(self._resigners()),
            ("leave", way_out, partial(self.ask, leave), pink),
        ]

    @property
    def _local_and_open(self) -> bool:
        return self._controller.match.remote is None and not self._controller.match.outcome

    def _ask_to_restart(self) -> None:
        """If there are moves to lose. Between people with a pad each, another person is asked."""
        match, seating, device = (
            self._controller.match,
            self.context.devices.seating,
            self.context.devices.last_used,
        )
        if not match.history:
            self.ask(self._restart())
            return
        others = [seat for seat in match.people if not seating.speaks_for(device, [seat])]
        sentence = _MAY_RESTART.fill(player=match.called(others[0])) if others else _MOVES_ARE_LOST
        theirs = partial(seating.speaks_for, seats=others)
        self.open(ConfirmScene(self.context, self, tr("Restart?"), sentence, self._restart, theirs))

    def _restart(self) -> Open:
        self._controller.save.restart()
        self.context.devices.seating.away.clear()
        return self._reseated(self.context.devices.seating)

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
        match = self._controller.match
        self.open(RulesScene(self.context, self, match.level, round_rules(match)))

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
