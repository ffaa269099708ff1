"""Connecting to a host, and asking for the password if there is one."""

from collections.abc import Callable

from game.core.errors import sentence
from game.core.i18n import tr
from game.net.address import Address
from game.net.guest import Guest
from game.net.lobby import Lobby
from game.net.player import Player
from scenes.dialogs.choice import CLOSE, ChoiceScene
from scenes.dialogs.text_entry import TextScene
from scenes.framework.scene import Open, Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.network.match import NetworkMatchScene
from scenes.network.notifier import Notifier

LONGEST_PASSWORD = 64


def join(under: Scene, lobby: Lobby, player: Player, address: Address, locked: bool = False) -> Open:
    def connect(password: str = "") -> Open:
        lobby.peer = guest = Guest(address, player, password, under.context.writer, attended=True)
        return Open(JoiningScene(under, guest, ask_for_password))

    def ask_for_password() -> Scene:
        return TextScene(
            under.context, under, tr("The game’s password"), "", LONGEST_PASSWORD, connect, secret=True
        )

    return Open(ask_for_password()) if locked else connect()


class JoiningScene(Overlay):
    def __init__(self, under: Scene, guest: Guest, ask_for_password: Callable[[], Scene]) -> None:
        super().__init__(under.context, under)
        self._guest = guest
        self._ask_for_password = ask_for_password
        self._notifier = Notifier(self.context, guest)
        self.services = (self._notifier,)
        self._clock = 0.0

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        self.card(tr("Joining"), 200, 290, 520)
        self.write(str(self._guest.address), viewport.rect(400, 286, 480, 60), 28, colours.BLUE, 0.5)
        self._waiting = CachedRegion(self.backdrop, viewport.rect(590, 350, 200, 40))

    def build(self) -> None:
        place = self.viewport.rect(540, 412, 200, 52)
        self.button("cancel", tr("Cancel"), place, self.back, colours.PINK_NOTE)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._clock += seconds
        words, guest = tr("Calling") + text.dots(self._clock), self._guest
        self._waiting.show(words, lambda: self.write(words, self.viewport.rect(600, 350, 180, 40), 24))
        if guest.session:
            self.ask(Open(NetworkMatchScene(self._notifier), alone=True))
        elif guest.wants_password:
            self.context.toast.show(sentence(guest.failure))
            self.ask(Open(self._ask_for_password(), instead=True))
        elif guest.failure:
            self.context.speaker.play("refuse")
            card = ChoiceScene(self.context, self, tr("You cannot join"), sentence(guest.failure), [CLOSE])
            self.ask(Open(card, instead=True))
