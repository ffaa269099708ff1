"""The match screen's part in an early end: the card, Play it out, and the controls while that runs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.i18n import LazyText, lazy, tr
from game.core.state import SIDES
from scenes.dialogs.choice import Choice
from scenes.framework.scene import ButtonSpec, Open
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind
from scenes.input.guard import CARD_SECONDS
from scenes.match.board_scene import BoardScene
from scenes.match.consent import people_of
from scenes.match.controller import MatchController
from scenes.match.decided import DecidedScene
from scenes.match.panel import Note
from scenes.ui import legend
from scenes.ui.widgets import Callback

ByLeaveOf = Callable[[list[int], tuple[LazyText, LazyText], Callback], Open | None]
"""Makes a change, or returns the card that asks these seats for it."""

PLAY_IT_OUT = lazy("Play it out")
PLAYING_OUT = Note(
    lazy("Playing it out"), lazy("The game is playing both sides to the end."), colours.GRAPHITE
)

_SKIP, _STOP = lazy("skip to the end"), lazy("stop")
LEGEND: legend.Legend = {
    "mouse": (("Click", _SKIP), *legend.ANYWHERE),
    "keys": (("Enter", _SKIP), ("Esc", _STOP)),
    "pad": (("A", _SKIP), ("B", _STOP), ("Start", lazy("pause"))),
}
_STOPPING = (ActionKind.BACK, ActionKind.UNDO, ActionKind.ESCAPE)
_AS_USUAL = (ActionKind.PAUSE, ActionKind.RULES, ActionKind.UNPLUGGED)

_MAY_PLAY_OUT = lazy("Play it out?"), lazy("{player}, may the rest of the match be played for you both?")
_MAY_RESIGN = lazy("Resign?"), lazy("{player}, do you give up?")
_ROOM_FOR_MORE = 100
"""The longest sentence that leaves the note room for another."""


class Stage(NamedTuple):
    """Of playing out, which decides the panel's buttons."""

    running: bool
    offered: bool


class EndingControls:
    def __init__(self, scene: BoardScene, controller: MatchController, by_leave_of: ByLeaveOf) -> None:
        self._scene = scene
        self._controller = controller
        self._by_leave_of = by_leave_of

    @property
    def stage(self) -> Stage:
        controller = self._controller
        return Stage(bool(controller.playing_out), controller.can_play_out and not controller.match.outcome)

    def play_out(self) -> Open | None:
        """Begin, or return the card that asks the other people here."""
        context, people = self._scene.context, self._controller.match.people
        seating, device = context.devices.seating, context.devices.last_used
        others = [seat for seat in people if not seating.speaks_for(device, [seat])]
        context.guard.changed()
        return self._by_leave_of(others, _MAY_PLAY_OUT, self._controller.play_out)

    def card(self, outdated: Callable[[], bool]) -> Open | None:
        """The news that the match is decided, once, when a person would otherwise have to move."""
        ending = self._controller.ending
        if not self._controller.announces or (winner := ending.winner) is None:
            return None
        ending.waive()
        choices = [
            Choice(PLAY_IT_OUT, self.play_out, colours.GREEN_NOTE),
            *self._resignation(1 - winner),
            Choice(tr("Keep playing"), colour=colours.BLUE_NOTE),
        ]
        self._scene.context.speaker.play("page")
        self._scene.context.guard.surprise(CARD_SECONDS)
        return Open(DecidedScene(self._scene, winner, choices, outdated))

    def _resignation(self, loser: int) -> list[Choice]:
        match = self._controller.match
        if not (seats := people_of(match, loser)):
            return []
        words = tr("{side} resigns", side=SIDES[loser]) if match.has_person(1 - loser) else tr("Resign")
        resign = partial(self._by_leave_of, seats, _MAY_RESIGN, partial(self._controller.resign, loser))
        return [Choice(words, resign, colours.PINK_NOTE)]

    def buttons(self) -> list[ButtonSpec]:
        """Those that it has while it runs."""
        return [
            ("stop", tr("Stop"), self._stop, colours.PINK_NOTE),
            ("skip", tr("Skip to the end"), self._skip, colours.BLUE_NOTE),
        ]

    def takes(self, action: Action) -> bool:
        """While it runs, a press stops it or skips to the end."""
        if not self._controller.playing_out or action.kind in _AS_USUAL:
            return False
        on_panel = action.kind is ActionKind.CLICK and not self._scene.page.collidepoint(action.position)
        if action.is_press and action.kind in _STOPPING:
            self._stop()
        elif action.is_press and not on_panel:
            self._skip()
        return True

    def _stop(self) -> None:
        self._controller.stop_playing_out()
        self._scene.context.guard.changed()

    def _skip(self) -> None:
        if self._controller.playing_out:
            self._controller.playing_out.hurry()

    def mention(self, note: Note) -> Note:
        """The panel's note, with a word on playing out if that is on offer."""
        has_room = not note.alarm and len(str(note.sentence)) <= _ROOM_FOR_MORE
        if self.stage.offered and self._controller.person_to_move and has_room:
            return note._replace(sentence=f"{note.sentence} " + tr("Or Play it out, from Pause."))
        return note
