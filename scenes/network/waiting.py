"""The host's waiting room: what is on offer, and how to reach it."""

from game.core.i18n import lazy, tr
from game.net.address import Address
from game.net.host import Host
from game.net.lobby import Lobby
from game.registry import GAMES
from scenes.boards.thumbnails import level_card
from scenes.framework.context import Context
from scenes.framework.scene import Open
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.network.chat_scene import LobbyChatScene
from scenes.network.doodles import draw_calling
from scenes.network.match import NetworkMatchScene
from scenes.network.notifier import Notifier

_FIRST = {
    "host": lazy("You go first."),
    "guest": lazy("Your guest goes first."),
    "random": lazy("A toss decides who goes first."),
}


class WaitingScene(LobbyChatScene):
    def __init__(self, context: Context, host: Host, lobby: Lobby) -> None:
        super().__init__(context, lobby)
        self.host = host
        self._notifier = Notifier(context, host)
        self.services = (lobby, self._notifier)

    def paint(self) -> None:
        super().paint()
        viewport, rect, offer = self.viewport, self.viewport.rect, self.host.offer
        self.heading(GAMES[offer.level.game].title, centre=480)
        picture = rect(36, 108, 400, 400)
        card = level_card(self.theme, offer.level, picture.size, viewport.scale)
        self.backdrop.blit(*placed(card, picture.center))
        paper.tape(self.theme, self.backdrop, picture.midtop, viewport.scale * 0.8)
        self.index_card(rect(456, 108, 320, 400), heading=56)
        self.write(tr("Your address"), rect(474, 114, 284, 46), 32)
        self.notice("", rect(36, 530, 740, 138), colours.YELLOW_NOTE)

    def build(self) -> None:
        self._write_addresses()
        super().build()
        self._note = CachedRegion(self.backdrop, self.viewport.rect(44, 536, 710, 124))
        self._refresh()

    def _write_addresses(self) -> None:
        rect, offer, self._networks = self.viewport.rect, self.host.offer, self.lobby.networks
        hosts = [str(network.ip) for network in self.lobby.networks[:3]] or ["localhost"]
        for row, host in enumerate(hosts):
            words = str(Address(host, self.host.port))
            self.write(words, rect(474, 176 + 42 * row, 284, 40), 28, colours.BLUE)
        password = (
            tr("A guest needs your password.") if offer.password else tr("Anyone who can reach you may join.")
        )
        top = 196 + 42 * len(hosts)
        used = self.write(f"{password} {_FIRST[offer.first]}", rect(474, top, 284, 496 - top), 23, down=0)
        rest = rect(466, top, 300, 500 - top)
        rest = rest.move_to(top=used.bottom, height=rest.bottom - used.bottom)
        if rest.height > self.viewport.px(60):
            draw_calling(self.theme, self.backdrop, rest, self.viewport.scale * 0.7, self.lobby.name)

    @reports_changes
    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.stale |= self.lobby.networks != self._networks
        self._refresh()
        if self.host.session:
            self.ask(Open(NetworkMatchScene(self._notifier, (self.lobby,)), alone=True))

    def _advice(self) -> str:
        if self.host.turned_away:
            return self.host.turned_away
        if problem := self.lobby.problem:
            return tr(
                "You cannot be announced: {reason}. A guest can still type your address.", reason=problem
            )
        if self.lobby.unanswered:
            return tr(
                "Nobody has answered. If your guest does not see “{name}” under Network, "
                "discovery is blocked: they can type your address.",
                name=self.lobby.name,
            )
        return tr(
            "Players nearby see “{name}” under Network. Others can type your address.", name=self.lobby.name
        )

    def _refresh(self) -> None:
        heading, words = tr("Waiting for a guest") + text.dots(self.clock), self._advice()

        def write() -> None:
            rect = self.viewport.rect
            self.write(heading, rect(56, 540, 690, 48), 36)
            self.write(words, rect(56, 592, 690, 64), 22, down=0)

        self._note.show((heading, words), write)
