"""A match against another machine: the local match's screen, with chat in place of hints and redo."""

from collections.abc import Hashable
from functools import partial

from pygame import Surface

from game.core.errors import sentence
from game.core.i18n import lazy, tr
from game.net import GUEST
from game.records.saving import Save
from scenes.dialogs.choice import Choice
from scenes.framework.scene import ButtonSpec, Leave, Open, Scene, Service
from scenes.graphics import colours, text
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.seating import Seating
from scenes.match.after.scene import AfterScene
from scenes.match.after.ways_on import REMATCH, Way
from scenes.match.controller import MatchController
from scenes.match.panel import Note
from scenes.match.result import ResultScene
from scenes.match.scene import Aid, MatchScene
from scenes.network.briefing import BriefingScene
from scenes.network.cards import FailureScene, RequestScene
from scenes.network.catch_up import CatchUpScene
from scenes.network.chat import MATCH_PHRASES, ChatScene, wants_chat, wants_to_write, writing
from scenes.network.controller import NetworkController
from scenes.network.notifier import Notifier
from scenes.network.play_out import PlayOutRequestScene, play_out_note
from scenes.network.unread import draw_unread, with_unread
from scenes.ui import legend
from scenes.ui.widgets import Button

ABSENCE_SECONDS = 120
"""How long --quit-at-end waits for the other side to come back, or for the disk."""

_BLINK_SECONDS = 0.4
"""A lost connection that is back sooner than this is not mentioned."""

_UNDO, _CHAT, _RULES, _MENU = lazy("undo"), lazy("chat"), lazy("rules"), lazy("menu")
_COMMANDS: legend.Legend = {
    "mouse": MatchScene.commands["mouse"],
    "keys": (("U", _UNDO), ("T", lazy("write")), ("H", _CHAT), ("F1", _RULES), ("Esc", _MENU)),
    "pad": (("B", _UNDO), ("X", _CHAT), ("Select", _RULES), ("Start", _MENU)),
}
_CHAT_LEGEND: legend.Legend = {"mouse": (), "keys": (("H", _CHAT),), "pad": (("X", _CHAT),)}
_ASKED = {
    "undo": lazy("You have asked {name} for an undo"),
    "rematch": lazy("You have asked {name} for a rematch"),
}


class NetworkMatchScene(MatchScene):
    commands = _COMMANDS

    def __init__(
        self, notifier: Notifier, others: tuple[Service, ...] = (), seating: Seating | None = None
    ) -> None:
        assert notifier.peer.session
        self._notifier, self.peer, self.session = notifier, notifier.peer, notifier.peer.session
        super().__init__(notifier.context, self.session.save, seating)
        self.services = (*others, notifier)
        self._chimed = False

    def _make_controller(self, save: Save) -> MatchController:
        return NetworkController(self.session, self.board, self.context)

    @property
    def files(self) -> tuple[Hashable, ...]:
        """A rematch that has begun cannot be held back. The writer keeps trying, and quitting asks."""
        return () if self.superseded else super().files

    def _aids(self) -> list[Aid]:
        return [
            Aid("undo", tr("Undo"), self.undo, self.session.requests.can_ask("undo")),
            Aid("chat", tr("Chat"), partial(self.open_chat, self), True),
        ]

    @property
    def shown_legend(self) -> legend.Legend:
        return with_unread(super().shown_legend, self.session.chat)

    def draw_over(self, surface: Surface) -> None:
        super().draw_over(surface)
        draw_unread(self, surface, self.session.chat)

    def handle(self, action: Action) -> None:
        asks_again = action.repeated and action.kind is ActionKind.UNDO
        if wants_chat(action):
            self.chat_by(action, self)
        elif not (self.superseded or asks_again):
            super().handle(action)

    def chat_by(self, action: Action, top: Scene) -> None:
        """T goes straight to writing, since on any other card the letters after it would be commands."""
        if wants_to_write(action):
            top.ask(writing(top, self.session.say))
        else:
            self.open_chat(top)

    def open_chat(self, top: Scene) -> None:
        top.ask(self.chat_over(top))

    def chat_over(self, top: Scene) -> Open:
        return Open(ChatScene(self.context, top, self.session.chat, self.session.say, MATCH_PHRASES))

    @property
    def superseded(self) -> bool:
        """Whether a rematch, or a new match from the same host, has begun."""
        return self.peer.session is not self.session or self.session.match is not self.match

    @reports_changes
    def update(self, seconds: float) -> None:
        if change := self.change_of_scene():
            self.ask(change)
            return
        self._show_pick()
        super().update(seconds)
        ours = self.controller.person_to_move
        if ours and not (self._chimed or self.board.busy or self.controller.behind):
            self.context.speaker.play("your turn")
            self._chimed = True
        self._chimed &= self.match.due % 2 != self.match.remote

    def _show_pick(self) -> None:
        """Paint the teams again once the guest has picked theirs, or told its ranks."""
        kinds = [seat.kind for seat in self.match.seats]
        if self.board.level != self.match.level or self.panel.seated != kinds:
            self.board.level, self.stale = self.match.level, True
            self.paint()
            self.surprise()

    def change_of_scene(self) -> Open | Leave | None:
        """The change of scene, if any, that news from the other side calls for."""
        peer, context = self.peer, self.context
        if self.superseded:
            seating = self.seating.with_sides_changed() if peer.session is self.session else None
            return Open(NetworkMatchScene(self._notifier, self.services[:-1], seating), alone=True)
        if context.quit_at_end and not self.match.outcome and peer.seconds_disconnected > ABSENCE_SECONDS:
            peer.failure = tr(
                "{name} has not come back; the match is saved", name=self.session.ticket.their_name
            )
        if context.quit_at_end and peer.seconds_unsaved > ABSENCE_SECONDS:
            peer.failure = tr("the match cannot be saved, and so cannot go on")
        if peer.failure and not self.match.outcome:
            leave = Choice(tr("Leave"), lambda: Leave.OUT, colours.PINK_NOTE)
            card = FailureScene(context, self, tr("The match cannot go on"), sentence(peer.failure), [leave])
            return Leave.END if context.quit_at_end else Open(card)
        if self.session.role == GUEST and self.session.guest_choosing:
            return Open(BriefingScene(self, peer, self.session))
        if (claim := self.session.claim) and self.match.people:
            return Open(CatchUpScene(self, self.session, claim))
        if claim:  # only CPUs sit here, so there is nobody to ask
            self.session.accept_claim()
        if self.session.play_out.they_ask and self.match.people and self.controller.ending.sealed:
            return Open(PlayOutRequestScene(self, self.session, self.controller))
        return (
            Open(RequestScene(self, self.session, request))
            if (request := self.session.requests.theirs)
            else None
        )

    def _has_news(self) -> bool:
        session = self.session
        asked = session.requests.theirs or session.play_out.they_ask
        return bool(asked or self.match.outcome or self.superseded or self.peer.failure)

    def _end(self) -> None:
        if not self.context.quit_at_end:
            self.ask(Open(NetworkResultScene(self)))
        elif self.peer.may_leave:
            self.ask(Leave.END)

    def note(self) -> Note:
        note, session, dots = super().note(), self.session, text.dots(self._clock)
        name, outcome = session.ticket.their_name, self.match.outcome
        asked = session.requests.ours.kind if session.requests.ours else ""
        if self.board.suspense:
            return note
        waiting = note.heading if self.controller.person_to_move or outcome else tr("Waiting") + dots
        if session.unsaved:
            words = tr("The match cannot be saved, so nothing is sent. It goes on once the disk has room.")
            return Note(waiting, words, note.colour, alarm=True)
        if not self.peer.connected and session.they_left and outcome:
            return note._replace(sentence=f"{outcome.text} " + tr("{name} has left.", name=name))
        if session.guest_choosing and session.role != GUEST and (self.peer.connected or session.they_left):
            return self._note_on_guest(note, dots)
        they_know_result = outcome and session.their_count >= len(session.move_log)
        if self.peer.seconds_disconnected > _BLINK_SECONDS and not they_know_result:
            gone = lazy("{name} has left.") if session.they_left else lazy("{name} is not connected.")
            rest = tr("The match is saved, and goes on once you are both back.")
            if asked == "resign":
                rest = tr("Your resignation counts once you are both back.")
            heading = note.heading if self.controller.person_to_move else tr("Waiting") + dots
            return Note(heading, f"{gone.fill(name=name)} {rest}", note.colour, alarm=True)
        if asked in _ASKED:
            return note._replace(sentence=f"{_ASKED[asked].fill(name=name)}{dots}", alarm=False)
        if news := play_out_note(session, note, dots):
            return news
        if outcome or self.controller.seat:
            return note
        if session.move_log.pending_roll:
            return Note(tr("Shaking the die"), tr("Both sides have a hand in it") + dots, colours.GRAPHITE)
        words = self.board.sentence() or tr("Waiting for {name}", name=name) + dots
        return Note(tr("{player}’s turn", player=self.match.seats[self.match.due].label), words, note.colour)

    def _note_on_guest(self, note: Note, dots: str) -> Note:
        words = lazy("{name} is reading the rules.")
        if self.session.they_left:
            words = lazy("{name} has left without playing, and can join again.")
        elif self.match.level.team_options:
            words = lazy("{name} is choosing a team.")
        news = words.fill(name=self.session.ticket.their_name)
        if self.controller.seat:
            return note._replace(sentence=f"{news} {note.sentence}")
        return Note(tr("Waiting") + dots, news, note.colour)


class _Connected(Scene):
    """A scene over a finished network match. The chat goes on, and so does news from the other side."""

    match_scene: NetworkMatchScene

    @property
    def shown_legend(self) -> legend.Legend:
        return with_unread(legend.joined([self.legend, _CHAT_LEGEND]), self.match_scene.session.chat)

    def draw_over(self, surface: Surface) -> None:
        super().draw_over(surface)
        draw_unread(self, surface, self.match_scene.session.chat)

    def handle(self, action: Action) -> None:
        if wants_chat(action):
            self.match_scene.chat_by(action, self)
        else:
            super().handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        super().update(seconds)
        scene = self.match_scene
        scene.pass_time(seconds)
        if not scene.is_put_away:
            scene.refresh()
        for button in self.focus.controls:
            if button.key == "rematch" and isinstance(button, Button):
                button.allow(scene.peer.connected and scene.session.requests.can_ask("rematch"))
        self.ask((self._news() if scene.match.outcome else Leave.BACK) or self.request)

    def _news(self) -> Open | Leave | None:
        return self.match_scene.change_of_scene()


class NetworkResultScene(_Connected, ResultScene):
    def __init__(self, under: NetworkMatchScene) -> None:
        rematch, page = partial(under.session.requests.ask, "rematch"), partial(NetworkAfterScene, under)
        super().__init__(under, under.controller, under.take_back, rematch, page)
        self.match_scene = under

    def _top_row(self) -> list[ButtonSpec]:
        chat = partial(self.match_scene.open_chat, self)
        return [*super()._top_row(), ("chat", tr("Chat"), chat, colours.BLUE_NOTE)]


class NetworkAfterScene(_Connected, AfterScene):
    """Its Rematch button says who wishes for one, so no card need come over the page."""

    def __init__(self, under: NetworkMatchScene, seen: bool) -> None:
        self.match_scene, self._session = under, under.session
        rematch = Way("rematch", self._rematch_words(), partial(under.session.requests.ask, "rematch"))
        super().__init__(under, [rematch, Way("chat", tr("Chat"), partial(under.chat_over, self))], seen)

    @property
    def _they_wish(self) -> bool:
        return (request := self._session.requests.theirs) is not None and request.kind == "rematch"

    def _rematch_words(self) -> str:
        session, name = self._session, self._session.ticket.their_name
        if session.they_left:
            return tr("{name} has left.", name=name)
        if self._they_wish:
            return tr("{name} wants a rematch!", name=name)
        if session.requests.ours and session.requests.ours.kind == "rematch":
            return tr("Waiting for {name}", name=name)
        return str(REMATCH)

    def _news(self) -> Open | Leave | None:
        rematch, *others = self.ways
        if (words := self._rematch_words()) != rematch.words:
            self.ways, self.stale = [rematch._replace(words=words), *others], True
        return None if self._they_wish and not self.match_scene.superseded else super()._news()
