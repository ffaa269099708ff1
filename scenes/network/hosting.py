"""Setting up a match to host: the usual form, with the guest in place of the seats."""

from game.core.errors import BadInput, sentence
from game.core.game import Game
from game.core.i18n import Text, lazy, tr, trc
from game.core.options import Option, Value
from game.net import DEFAULT_PORT, PORTS
from game.net.address import read_port
from game.net.host import Host, Offer, about_new_rules
from game.net.lobby import Lobby
from game.net.player import Player
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.forms import Row
from scenes.framework.scene import Open
from scenes.menus.match_setup import SetupScene
from scenes.network.joining import LONGEST_PASSWORD
from scenes.network.waiting import WaitingScene

_WHO: dict[Value, Text] = {"host": lazy("you"), "guest": lazy("your guest"), "random": lazy("toss a coin")}
FIRST = Option.choice("first", lazy("Goes first"), _WHO)


class HostingScene(SetupScene):
    has_seats = False

    def __init__(self, context: Context, game: Game, lobby: Lobby, player: Player) -> None:
        super().__init__(context, game)
        self._lobby = lobby
        self._player = player
        self._first = "host"
        self._password = ""
        remembered = context.preferences.choices.port
        self._port = remembered if remembered in PORTS else DEFAULT_PORT

    def _seat_rows(self) -> list[Row]:
        password = "•" * 6 if self._password else trc("password", "none")
        return [
            Row(FIRST.name, FIRST.label, FIRST.describe(self._first), self._step_first),
            Row("port", tr("Port"), str(self._port), self._ask_for_port, opens_dialog=True),
            Row("password", tr("Password"), password, self._ask_for_password, opens_dialog=True),
        ]

    def _remark(self) -> str:
        return about_new_rules(self.setup.level)

    def _step_first(self, change: int) -> None:
        self._first = str(FIRST.step(self._first, change))

    def _ask_for_port(self, _: int) -> None:
        def done(words: str) -> None:
            self._port = self.context.preferences.choices.port = read_port(words)
            self.complaint = ""

        self.ask(Open(TextScene(self.context, self, tr("Port"), str(self._port), 5, done, latin=True)))

    def _ask_for_password(self, _: int) -> None:
        def done(words: str) -> None:
            self._password = words

        entry = TextScene(
            self.context, self, tr("Password"), self._password, LONGEST_PASSWORD, done, secret=True
        )
        self.ask(Open(entry))

    def _begin(self) -> None:
        seed = self._random.getrandbits(32)
        offer = Offer(self.setup.level, self._player, self._port, self._password, self._first, seed)
        try:
            self._lobby.peer = host = Host(offer, self.context.writer)
        except BadInput as error:
            self.complaint, self.stale, self.focus.key = sentence(error), True, "port"
            self.context.speaker.play("refuse")
        else:
            self.ask(Open(WaitingScene(self.context, host, self._lobby), alone=True))
