"""What the lobby and the host's waiting room share: the chat card on their right."""

from pygame import Surface

from game.core.i18n import lazy, tr
from game.net.lobby import Lobby
from scenes.framework.context import Context
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.network.chat import LOBBY_PHRASES, ROW, ChatScene, Transcript, wants_chat, writing
from scenes.network.unread import draw_unread, with_unread
from scenes.ui import legend
from scenes.ui.legend import Legend

_LEFT, _WIDTH = 800, 446
_LEGEND = {
    "mouse": (("Wheel", lazy("chat")),),
    "keys": (("T", lazy("write")),),
    "pad": (("X", lazy("phrases")),),
}


class LobbyChatScene(Scene):
    legend = legend.joined([_LEGEND, legend.MENU])
    draws_in_build = True

    def __init__(self, context: Context, lobby: Lobby) -> None:
        super().__init__(context)
        self.lobby = lobby
        self.clock = 0.0
        self._received = lobby.chat.received

    def build(self) -> None:
        viewport, rect = self.viewport, self.viewport.rect
        self.index_card(rect(_LEFT, 22, _WIDTH, 574), heading=60, spacing=ROW)
        self.write(tr("Lobby chat"), rect(_LEFT + 20, 30, 400, 48), 34)
        box = rect(_LEFT + 20, 82, _WIDTH - 40, 18 * ROW)
        self._transcript = Transcript(self.theme, self.lobby.chat, self.backdrop, box, viewport.scale)
        self.button("write", tr("Write…"), rect(_LEFT, 616, 216, 52), self._write, colours.BLUE_NOTE)
        self.button("phrases", tr("Phrases"), rect(1030, 616, 216, 52), self._phrases, colours.BLUE_NOTE)
        self.back_button()

    def put_away(self) -> None:
        super().put_away()
        del self._transcript

    @property
    def shown_legend(self) -> Legend:
        return with_unread(self.legend, self.lobby.chat, "T")

    def draw_over(self, surface: Surface) -> None:
        super().draw_over(surface)
        draw_unread(self, surface, self.lobby.chat, "write")

    def _write(self) -> None:
        self.lobby.chat.mark_read()
        self.ask(writing(self, self.lobby.say))

    def _phrases(self) -> None:
        self.ask(Open(ChatScene(self.context, self, self.lobby.chat, self.lobby.say, LOBBY_PHRASES)))

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.SCROLL, ActionKind.PICK):
            self.lobby.chat.mark_read()
            self._transcript.scroll(action.nudge[1])
        elif wants_chat(action):
            (self._phrases if action.device.kind == "pad" else self._write)()
        else:
            super().handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        self.clock += seconds
        self._transcript.refresh()
        if self._received != self.lobby.chat.received:
            self._received = self.lobby.chat.received
            self.context.speaker.play("chat")
