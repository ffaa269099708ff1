"""A match against another machine: the local match's screen, with chat in place of hints and redo."""

from collections.abc import Callable
from functools import partial

from game.core.errors import sentence
from game.core.i18n import tr
from game.net.messages import Wish
from game.records.saving import Save
from scenes.dialogs.choice import Choice, ChoiceScene
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Scene, Service
from scenes.graphics import colours, text
from scenes.input.actions import Action
from scenes.input.seating import Seating
from scenes.match.controller import MatchController
from scenes.match.panel import Note
from scenes.match.result import ResultScene
from scenes.match.scene import Aid, MatchScene
from scenes.network.chat import MATCH_PHRASES, ChatScene, wants_chat
from scenes.network.controller import NetworkController
from scenes.network.notifier import WISHES, Notifier
from scenes.ui import legend

ABSENCE_SECONDS = 120
"""How long --quit-at-end waits for the other side to come back."""

_BLINK_SECONDS = 0.4
"""A cut that is mended sooner than this is not mentioned."""

_COMMANDS: legend.Legend = {
    "mouse": MatchScene.commands["mouse"],
    "keys": (("U", "undo"), ("T", "chat"), ("F1", "rules"), ("Esc", "menu")),
    "pad": (("B", "undo"), ("X", "chat"), ("Select", "rules"), ("Start", "menu")),
}


class NetworkMatchScene(MatchScene):
    commands = _COMMANDS

    def __init__(
        self,
        context: Context,
        notifier: Notifier,
        others: tuple[Service, ...] = (),
        seating: Seating | None = None,
    ) -> None:
        assert notifier.peer.shared
        self._notifier, self.peer, self.shared = notifier, notifier.peer, notifier.peer.shared
        super().__init__(context, self.shared.save, seating)
        self.services = (*others, notifier)
        self._rung = False

    def _make_controller(self, save: Save) -> MatchController:
        return NetworkController(self.shared, self.board, self.context)

    def _aids(self) -> list[Aid]:
        return [
            Aid("undo", tr("Undo"), self.undo, self.shared.can_ask("undo")),
            Aid("chat", tr("Chat"), partial(self.open_chat, self), True),
        ]

    def handle(self, action: Action) -> None:
        if wants_chat(action):
            self.open_chat(self)
        elif not self.superseded:
            super().handle(action)

    def open_chat(self, top: Scene) -> None:
        top.ask(Open(ChatScene(self.context, self, self.shared.chat, self.shared.say, MATCH_PHRASES)))

    @property
    def superseded(self) -> bool:
        """Whether a rematch, or a new match from the same host, has begun."""
        return self.peer.shared is not self.shared or self.shared.match is not self.match

    def _rematch(self) -> None:
        self.shared.ask("rematch")

    def update(self, seconds: float) -> None:
        if change := self.change_of_scene():
            self.ask(change)
            return
        super().update(seconds)
        ours = self.controller.person_to_move
        if ours and not (self._rung or self.board.busy or self.controller.behind):
            self.context.speaker.play("your turn")
            self._rung = True
        self._rung &= self.match.due % 2 != self.match.remote

    def change_of_scene(self) -> Open | Leave | None:
        """What the other side's doings call for."""
        peer, context = self.peer, self.context
        if self.superseded:
            seating = self.seating.with_sides_changed() if peer.shared is self.shared else None
            return Open(NetworkMatchScene(context, self._notifier, self.services[:-1], seating), alone=True)
        if context.quit_at_end and not self.match.outcome and peer.seconds_apart > ABSENCE_SECONDS:
            peer.failure = f"{self.shared.ticket.their_name} has not come back; the match is saved"
        if peer.failure and not self.match.outcome:
            leave = Choice("Leave", lambda: Leave.OUT, colours.PINK_NOTE)
            card = _Verdict(context, self, "The match cannot go on", sentence(peer.failure), [leave])
            return Leave.QUIT if context.quit_at_end else Open(card)
        return Open(_Request(context, self, wish)) if (wish := self.shared.request) else None

    def _end(self) -> None:
        if not self.context.quit_at_end:
            self.ask(Open(NetworkResultScene(self, self._rematch)))
        elif self.peer.may_leave:
            self.ask(Leave.QUIT)

    def note(self) -> Note:
        note, shared, dots = super().note(), self.shared, text.dots(self._clock)
        name, outcome = shared.ticket.their_name, self.match.outcome
        asked = shared.asking.what if shared.asking else ""
        if self.board.suspense:
            return note
        if not self.peer.connected and shared.they_left and outcome:
            return note._replace(sentence=f"{outcome.reason} {name} has left.")
        if self.peer.seconds_apart > _BLINK_SECONDS and not (
            outcome and shared.theirs >= len(shared.move_log)
        ):
            gone = f"{name} has left." if shared.they_left else f"{name} is not connected."
            rest = "Your resignation counts" if asked == "resign" else "The match is saved, and goes on"
            heading = note.heading if self.controller.person_to_move else f"Waiting{dots}"
            return Note(heading, f"{gone} {rest} once you are both back.", note.colour, alarm=True)
        if asked in WISHES:
            return note._replace(sentence=f"You have asked {name} for {WISHES[asked]}{dots}", alarm=False)
        if outcome or self.controller.seat:
            return note
        if shared.move_log.throw:
            return Note("Shaking the die", f"Both sides have a hand in it{dots}", colours.GRAPHITE)
        words = self.board.sentence() or f"Waiting for {name}{dots}"
        return Note(f"{self.match.seats[self.match.due].name}’s turn", words, note.colour)


class NetworkResultScene(ResultScene):
    def __init__(self, under: NetworkMatchScene, rematch: Callable[[], None]) -> None:
        super().__init__(under.context, under, under.panel, under.undo, rematch)
        self._match_scene = under

    def _build_top_row(self) -> None:
        place, chat = self._panel.button_place, partial(self._match_scene.open_chat, self)
        self._again = self.button(
            "rematch", tr("Rematch"), place(0, 0, 2), lambda: self.ask(self._rematch()), colours.GREEN_NOTE
        )
        self.button("chat", tr("Chat"), place(0, 1, 2), chat, colours.BLUE_NOTE)

    def handle(self, action: Action) -> None:
        if wants_chat(action):
            self._match_scene.open_chat(self)
        else:
            super().handle(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        scene = self._match_scene
        scene.pass_time(seconds)
        scene.refresh()
        self._again.allow(scene.peer.connected and scene.shared.can_ask("rematch"))
        self.ask(scene.change_of_scene() if scene.match.outcome else Leave.BACK)


class _Verdict(ChoiceScene):
    def back(self) -> None:
        self.ask(Leave.OUT)


class _Request(ChoiceScene):
    """No is in focus, since a press may have been meant for the board."""

    def __init__(self, context: Context, under: NetworkMatchScene, wish: Wish) -> None:
        self._shared = shared = under.shared
        self._wish = wish
        heading, what = (
            ("Undo?", "to take back their last move, and anything after it")
            if wish.what == "undo"
            else ("Rematch?", "to play again, with sides changed")
        )
        choices = [
            Choice("No", partial(self._answer, shared.decline), colours.PINK_NOTE),
            Choice("Yes", partial(self._answer, shared.agree), colours.GREEN_NOTE),
        ]
        super().__init__(context, under, heading, f"{shared.ticket.their_name} would like {what}.", choices)

    def _answer(self, answer: Callable[[Wish], None]) -> Leave:
        answer(self._wish)
        return Leave.BACK

    def back(self) -> None:
        self.ask(self._answer(self._shared.decline))

    def update(self, seconds: float) -> None:
        if self._shared.request != self._wish:
            self.ask(Leave.BACK)
