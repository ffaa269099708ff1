"""The network screen: who is near, the chat, and the ways to host and to join."""

from functools import partial

from pygame import Rect

from game.core.cpu_levels import MASTER
from game.core.errors import either
from game.core.game import Game
from game.core.i18n import lazy, tr, trc
from game.match.seats import HUMAN, NOBODY, kinds_for, step_kind
from game.net.address import Address
from game.net.lobby import Lobby, NearbyPlayer
from game.net.player import Player, clean_name, own_name
from game.registry import GAMES
from game.settings.preferences import LONGEST_NAME
from scenes.dialogs.seat_picker import SeatPicker
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form, seat_animal, seat_kind_label
from scenes.framework.scene import Open
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites.badges import mascot, padlock
from scenes.graphics.surfaces import placed
from scenes.menus.game_select import GameSelectScene
from scenes.network.chat_scene import LobbyChatScene
from scenes.network.doodles import draw_calling
from scenes.network.hosting import HostingScene
from scenes.network.joining import join

_PER_PAGE, _ROW, _TOP = 5, 62, 164
_ORDER = ("hosting", "waiting", "playing")


class LobbyScene(LobbyChatScene):
    return_label = lazy("Lobby")

    def __init__(self, context: Context) -> None:
        super().__init__(context, Lobby(own_name(context.preferences)))
        self.services = (self.lobby,)
        self._kinds = [HUMAN, HUMAN, NOBODY]
        self._first = 0
        self.focus.key = "host"

    @property
    def player(self) -> Player:
        return Player(self.lobby.name, (HUMAN, self._kinds[2]))

    def _listed(self) -> list[NearbyPlayer]:
        nearby = self.lobby.neighbours.values()
        return sorted(nearby, key=lambda one: (_ORDER.index(one.beacon.state), one.name))

    def _view(self) -> object:
        """All that the list shows."""
        listed = [(one.name, one.address, _activity(one), one.beacon.locked) for one in self._listed()]
        return listed, self.lobby.problem, self.lobby.unanswered, self.lobby.other_version_seen

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        self.heading(tr("Network"), centre=480)
        self.index_card(viewport.rect(36, 104, 740, 378), heading=60, spacing=_ROW)
        self.write(tr("Players nearby"), viewport.rect(56, 112, 300, 48), 34)
        self.index_card(viewport.rect(36, 498, 740, 98))

    def put_away(self) -> None:
        super().put_away()
        del self._status

    def build(self) -> None:
        rect = self.viewport.rect
        self._shown = self._view()
        self._build_list()
        paired, kind = [game for game in GAMES.values() if game.seats_a_side > 1], self._kinds[2]
        games = either(str(game.title) for game in paired)
        partner = Row(
            "partner", tr("Your {game} partner", game=games), seat_kind_label(kind), self._step_partner
        )
        rows = [
            Row("your_name", tr("Your name"), self.lobby.name, self._rename, opens_dialog=True),
            partner._replace(pick=partial(self._pick_partner, paired[0]), animal=seat_animal(kind)),
        ]
        build_form(self, rows, rect(36, 502, 740, 44), label_part=0.48)
        self.button("host", tr("Host a match"), rect(36, 612, 362, 60), self._host, colours.GREEN_NOTE)
        self.button("join", tr("Join an address"), rect(414, 612, 362, 60), self._ask_for_address)
        super().build()
        self._status = CachedRegion(self.backdrop, rect(380, 112, 250, 48))

    def _build_list(self) -> None:
        rect, listed = self.viewport.rect, self._listed()
        self._first *= self._first < len(listed)
        for index, neighbour in enumerate(listed[self._first :][:_PER_PAGE]):
            self._build_row(neighbour, rect(56, _TOP + index * _ROW, 700, _ROW))
        if len(listed) > _PER_PAGE:
            self.button("more", tr("More"), rect(646, 114, 110, 42), self._turn_page, colours.BLUE_NOTE)
        if not listed:
            draw_calling(
                self.theme, self.backdrop, rect(56, 180, 700, 184), self.viewport.scale, self.lobby.name
            )
        note = rect(76, 378, 660, 90)
        if self.lobby.problem and not listed:
            words = tr(
                "Nobody can be found: {reason}. Hosting and typed addresses still work.",
                reason=self.lobby.problem,
            )
            self.notice(words, note)
        elif self.lobby.unanswered:
            words = tr(
                "Nobody has answered. If someone nearby has this screen open, the network or a firewall "
                "is blocking discovery: one of you can host, and the other type the address."
            )
            self.notice(words, note)
        elif not listed:
            words = (
                tr("Someone here has another version of Paper Arcade. Update the older one to play together.")
                if self.lobby.other_version_seen
                else tr("Anyone nearby who opens this screen shows here. If not, type their address.")
            )
            self.notice(words, note, colours.YELLOW_NOTE)

    def _build_row(self, neighbour: NearbyPlayer, row: Rect) -> None:
        px, beacon = self.viewport.px, neighbour.beacon
        picture = mascot(self.theme, neighbour.name, px(56))
        self.backdrop.blit(*placed(picture, (row.left + px(24), row.centery)))
        self.write(neighbour.name, Rect(row.left + px(60), row.top, px(230), row.height), 28)
        colour = colours.GREEN if beacon.state == "hosting" else colours.FAINT
        self.write(_activity(neighbour), Rect(row.left + px(300), row.top, px(240), row.height), 22, colour)
        if beacon.locked:
            self.backdrop.blit(*placed(padlock(self.theme, px(30)), (row.right - px(138), row.centery)))
        if beacon.state == "hosting":
            place = Rect(row.right - px(110), row.top + px(10), px(110), px(42))
            command = partial(self._join, neighbour)
            self.button(f"Join {beacon.id}", tr("Join"), place, command, colours.GREEN_NOTE)

    def _join(self, neighbour: NearbyPlayer) -> None:
        self.ask(join(self, self.lobby, self.player, neighbour.address, neighbour.beacon.locked))

    def _turn_page(self) -> None:
        self._first += _PER_PAGE
        self.stale = True

    def _pick_partner(self, game: Game) -> None:
        kinds, take = [kind for kind in kinds_for(2) if kind != MASTER], partial(self._kinds.__setitem__, 2)
        self.open(SeatPicker(self, game, tr("Who is your partner?"), kinds, self._kinds[2], take))

    def _step_partner(self, change: int) -> None:
        step_kind(self._kinds, 2, change)
        self.context.speaker.play("choose")
        self.stale = True

    def _rename(self, _: int) -> None:
        def done(words: str) -> None:
            if words:
                self.lobby.name = self.context.preferences.choices.name = clean_name(words)
                self.context.preferences.save()

        self.ask(Open(TextScene(self.context, self, tr("Your name"), self.lobby.name, LONGEST_NAME, done)))

    def _host(self) -> None:
        following = partial(HostingScene, lobby=self.lobby, player=self.player)
        self.ask(Open(GameSelectScene(self.context, tr("Host a match of"), following)))

    def _ask_for_address(self) -> None:
        choices = self.context.preferences.choices

        def done(words: str) -> Open:
            address, choices.address = Address.read(words), words
            self.context.preferences.save()
            return join(self, self.lobby, self.player, address)

        heading = tr("The host’s address")
        self.ask(Open(TextScene(self.context, self, heading, choices.address, 260, done, latin=True)))

    @reports_changes
    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.stale |= self._view() != self._shown
        words = "" if self.lobby.problem else trc("for other players", "Looking") + text.dots(self.clock)
        box = self.viewport.rect(520, 116, 110, 40)
        self._status.show(words, lambda: self.write(words, box, 21, colours.FAINT))


def _activity(neighbour: NearbyPlayer) -> str:
    game, state = GAMES.get(neighbour.beacon.game), neighbour.beacon.state
    if state == "hosting":
        return tr("hosting {game}", game=game.title) if game else tr("hosting")
    if state == "playing":
        return tr("playing {game}", game=game.title) if game else tr("playing")
    return tr("waiting")
