"""The side that connects, and reconnects whenever the connection is lost."""

import hmac
import socket
import time
from concurrent.futures import Future
from typing import Self

from msgspec import UNSET

from ..core.errors import BadInput, os_reason
from ..core.i18n import lazy, tr
from ..match.seats import HUMAN
from ..records.record import Record
from ..storage.background_writer import BackgroundWriter
from . import GUEST, PROTOCOL, clock, resume
from . import messages as m
from .address import Address, dial
from .arrival import rank_pick
from .connection import WELCOME_SIZE, Connection
from .crypto import Channel, KeyExchange, public_key
from .errors import MalformedMessage, NetworkError, ProtocolError, VersionMismatch
from .peer import Peer
from .player import Player, clean_name
from .session import Session

FIRST_CONNECT_SECONDS = 5.0
"""How long an address that has never answered is tried."""

SOONEST_RETRY, LATEST_RETRY = 0.02, 0.5

_REFUSALS = {
    "guessing": lazy("too many wrong passwords have come from this address; try again in a moment"),
    "full": lazy("that game is full: its second seat is taken, or kept for the player who had it"),
    "lost": lazy("the host is keeping your seat in a match that is no longer saved on this machine"),
}


class Guest(Peer):
    def __init__(
        self,
        address: Address,
        player: Player,
        password: str,
        writer: BackgroundWriter,
        attended: bool = False,
    ) -> None:
        """If it is `attended`, a person at this machine says when they are ready. Raises BadInput."""
        super().__init__(writer)
        player.seats()
        self._waits = attended and player.kinds[0] == HUMAN
        self.address = address
        self.wants_password = False
        self._player, self._password = player, password
        self._own_secret = resume.player_secret()
        self._tickets = {ticket.their_key: path for path, ticket in resume.list_tickets(GUEST)}
        self._give_up_at = clock.now() + FIRST_CONNECT_SECONDS
        self._retry_at, self._pause = 0.0, SOONEST_RETRY
        self._dialling: Future[socket.socket] | None = None
        self._connection: Connection | None = None
        self._exchange = KeyExchange(GUEST)
        self._host_key = self._secret = b""
        self._saved_session: Session | None = None
        """The match that the host is holding, if we have its ticket."""
        self._lost_key = b""
        """The key of a host that holds steps of ours in a match of which we have no ticket."""

    @classmethod
    def resumed(cls, session: Session, writer: BackgroundWriter) -> Self:
        ticket = session.ticket
        guest = cls(Address.read(str(Address(ticket.host, ticket.port))), Player(ticket.our_name), "", writer)
        guest._begin(session)
        return guest

    def wait_until_joined(self) -> None:
        """Block until the host has let us in, so that a refusal opens no window."""
        while not self.session:
            self.tick()
            if self.failure:
                raise BadInput(self.failure)
            time.sleep(0.005)

    def close(self) -> None:
        super().close()
        self._disconnect()

    def _work(self) -> None:
        address = self.address
        try:
            if self.session and self.session.connection:
                self.session.receive()
            elif not (self.session and self.session.they_left and self.session.match.outcome):
                self._connect()
        except VersionMismatch as error:
            self._fail(
                tr("the host has another version of Paper Arcade: {why}; update the older one", why=error)
            )
        except ProtocolError as error:
            self._fail(tr("the two sides disagree: {reason}", reason=error.text))
        except BadInput as error:
            self._fail(str(error))
        except socket.gaierror:
            self._retry(tr("no machine called {name} was found", name=address.host), final=True)
        except OSError as error:
            self._retry(tr("nobody is hosting at {address} ({why})", address=address, why=os_reason(error)))
        except MalformedMessage:
            self._retry(tr("what answers at {address} is not Paper Arcade", address=address), final=True)
        except NetworkError as error:
            self._retry(tr("no game answers at {address} ({why})", address=address, why=error))

    def _fail(self, why: str) -> None:
        self._disconnect()
        self.failure = why

    def _retry(self, why: str, final: bool = False) -> None:
        """Once there is a match, we never give up."""
        self._disconnect()
        self._retry_at, self._pause = clock.now() + self._pause, min(2 * self._pause, LATEST_RETRY)
        if not self.session and (final or self._retry_at > self._give_up_at):
            self.failure = why

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        if self._dialling:
            self._dialling.add_done_callback(_close_socket)
        self._connection = self._dialling = None

    def _connect(self) -> None:
        if not (self._connection or self._dialling) and clock.now() >= self._retry_at:
            self._dialling = dial(self.address)
        if self._dialling and self._dialling.done():
            self._connection, self._dialling = Connection(self._dialling.result()), None
            self._exchange = KeyExchange(GUEST)
            self._connection.send(m.Hello(PROTOCOL, self._exchange.key, locked=True))
        if connection := self._connection:
            for message in connection.receive():
                match message:
                    case m.Hello(host=bytes(key)) if not connection.channel:
                        self._request_to_join(connection, message, key)
                    case m.Welcome() if connection.channel:
                        self._enter(connection, connection.channel, message)
                        return
                    case m.Refusal("lost") if connection.channel and not self._ticket_lost:
                        self._lost_key = self._host_key
                        self._disconnect()
                        return
                    case m.Refusal() if connection.channel:
                        self.wants_password = message.why == "password"
                        raise BadInput(self._explain(message))
                    case _:
                        raise MalformedMessage("a message came out of its order")

    @property
    def _ticket_lost(self) -> bool:
        """Then we ask again as if we had one, and catch up from the opening."""
        return self._lost_key == self._host_key

    def _request_to_join(self, connection: Connection, hello: m.Hello, host_key: bytes) -> None:
        connection.channel = channel = self._exchange.channel(hello.key)
        connection.size_limit, self._host_key = WELCOME_SIZE, host_key
        self._saved_session = saved = self._match_for(host_key)
        # A new match's secret is derived, so that a restart finds it again even before there is a ticket.
        self._secret = saved.ticket.secret if saved else hmac.digest(self._own_secret, host_key, "sha256")
        proof = channel.proof(self._password) if hello.locked and self._password else None
        key, signature = public_key(self._secret), channel.sign(self._secret)
        player = self._player.as_announced()
        connection.send(m.JoinRequest(key, signature, proof, *player, bool(saved) or self._ticket_lost))

    def _match_for(self, host_key: bytes) -> Session | None:
        if self.session and self.session.ticket.their_key == host_key:
            return self.session
        if self.session and (self.session.match.cursor or self.session.match.outcome):
            raise BadInput(tr("another match is being hosted at {address} now", address=self.address))
        path = self._tickets.get(host_key)
        return Session.load(path, self.writer) if path else None

    def _explain(self, refusal: m.Refusal) -> str:
        if refusal.why == "password":
            return tr("the password is wrong") if self._password else tr("that game needs a password")
        return str(_REFUSALS.get(refusal.why) or tr("the host has refused us"))

    def _enter(self, connection: Connection, channel: Channel, welcome: m.Welcome) -> None:
        channel.check(self._host_key, welcome.signature)
        session = self._saved_session or Session(
            resume.new_path(), self._ticket_for(welcome), self.writer, self._ticket_lost
        )
        session.ticket.host, session.ticket.port = self.address
        if session is not self.session:
            if self.session:
                self.session.close()
            if self._waits and not self._ticket_lost:
                session.wait_for_guest()
            self._begin(session)
        self._connection, self._pause = None, SOONEST_RETRY
        session.attach(connection)

    def _ticket_for(self, welcome: m.Welcome) -> resume.Ticket:
        try:
            record = Record.decode(welcome.opening)
            match = record.replay()
        except BadInput as error:
            raise BadInput(tr("the host's match cannot be played: {reason}", reason=error)) from None
        ours = record.seats[1 - welcome.host_side :: 2]
        asked = self._player.as_announced().seats()[: len(ours)]
        if record.moves or record.undone or record.result or ours != asked:
            raise BadInput(tr("the host's match is not a new one with our seats in it"))
        ranks = self._player.ranks
        return resume.Ticket(
            role=GUEST,
            secret=self._secret,
            their_key=self._host_key,
            our_name=self._player.name,
            their_name=clean_name(welcome.name),
            host=self.address.host,
            port=self.address.port,
            opening=welcome.opening,
            host_side=welcome.host_side,
            ranks=ranks if any(ranks) else UNSET,
            pick=rank_pick(match, 1 - welcome.host_side, ranks) or UNSET,
        )


def _close_socket(dialling: Future[socket.socket]) -> None:
    if not dialling.exception():
        dialling.result().close()
