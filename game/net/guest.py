"""The side that calls, and calls again whenever the link is cut."""

import hmac
import socket
import time
from concurrent.futures import Future
from pathlib import Path
from typing import Self

from game.core.errors import BadInput, os_reason
from game.net import GUEST, PROTOCOL, resume
from game.net import messages as m
from game.net.address import Address, dial
from game.net.connection import WELCOME, Connection
from game.net.crypto import Channel, Exchange, public_key
from game.net.peer import Peer
from game.net.player import Player, clean_name
from game.net.session import Session
from game.records.record import Record
from game.storage.background_writer import BackgroundWriter

FIRST_CALL_SECONDS = 5.0
"""How long an address that has never answered is tried."""

SOONEST_RETRY, LATEST_RETRY = 0.02, 0.5


class Guest(Peer):
    def __init__(self, address: Address, player: Player, password: str, writer: BackgroundWriter) -> None:
        """Raises BadInput."""
        super().__init__(writer)
        player.seats()
        self.address = address
        self.wants_password = False
        self._player, self._password = player, password
        self._own_secret = resume.player_secret()
        self._tickets = {ticket.their_key: path for path, ticket in resume.held(GUEST)}
        self._give_up_at = time.monotonic() + FIRST_CALL_SECONDS
        self._call_at, self._pause = 0.0, SOONEST_RETRY
        self._dialling: Future[socket.socket] | None = None
        self._link: Connection | None = None
        self._exchange = Exchange(GUEST)
        self._host_key = b""
        self._known: Session | None = None
        """The match that the host is holding, if we have its ticket."""

    @classmethod
    def returning(cls, shared: Session, writer: BackgroundWriter) -> Self:
        ticket = shared.ticket
        guest = cls(Address.read(str(Address(ticket.host, ticket.port))), Player(ticket.our_name), "", writer)
        guest._begin(shared)
        return guest

    def prepare(self) -> None:
        """Block until the host has let us in, so that a refusal opens no window."""
        while not self.shared:
            self.tick()
            if self.failure:
                raise BadInput(self.failure)
            time.sleep(0.005)

    def close(self) -> None:
        super().close()
        self._hang_up()

    def _work(self) -> None:
        try:
            if self.shared and self.shared.link:
                self.shared.receive()
            elif not (self.shared and self.shared.they_left and self.shared.match.outcome):
                self._call()
        except m.OtherVersion as error:
            self._fail(f"the host has another version of Paper Arcade: {error}; update the older one")
        except m.Foul as foul:
            self._fail(f"the two sides disagree: {foul}")
        except BadInput as error:
            self._fail(str(error))
        except socket.gaierror:
            self._retry(f"no machine called {self.address.host} was found", hopeless=True)
        except OSError as error:
            self._retry(f"nobody is hosting at {self.address} ({os_reason(error)})")
        except m.Garbled:
            self._retry(f"what answers at {self.address} is not Paper Arcade", hopeless=True)
        except m.Broken as error:
            self._retry(f"no game answers at {self.address} ({error})")

    def _fail(self, why: str) -> None:
        self._hang_up()
        self.failure = why

    def _retry(self, why: str, hopeless: bool = False) -> None:
        """Once there is a match, we never give up."""
        self._hang_up()
        self._call_at, self._pause = time.monotonic() + self._pause, min(2 * self._pause, LATEST_RETRY)
        if not self.shared and (hopeless or self._call_at > self._give_up_at):
            self.failure = why

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        if self._dialling:
            self._dialling.add_done_callback(_drop)
        self._link = self._dialling = None

    def _call(self) -> None:
        if not (self._link or self._dialling) and time.monotonic() >= self._call_at:
            self._dialling = dial(self.address)
        if self._dialling and self._dialling.done():
            self._link, self._dialling = Connection(self._dialling.result()), None
            self._exchange = Exchange(GUEST)
            self._link.send(m.Hello(PROTOCOL, self._exchange.key))
        if link := self._link:
            for message in link.receive():
                match message:
                    case m.Hello(host=bytes(key)) if not link.channel:
                        self._knock(link, message, key)
                    case m.Welcome() if link.channel:
                        self._enter(link, link.channel, message)
                        return
                    case m.Refusal() if link.channel:
                        self.wants_password = message.why == "password"
                        raise BadInput(self._explain(message))
                    case _:
                        raise m.Garbled("a message came out of its order")

    def _knock(self, link: Connection, hello: m.Hello, host_key: bytes) -> None:
        link.channel = channel = self._exchange.channel(hello.key)
        link.largest, self._host_key, self._known = WELCOME, host_key, self._match_for(host_key)
        proof = channel.proof(self._password) if hello.locked and self._password else None
        name, kinds = self._player
        link.send(
            m.Knock(
                public_key(self._secret), channel.sign(self._secret), proof, name, kinds, bool(self._known)
            )
        )

    def _match_for(self, host_key: bytes) -> Session | None:
        if self.shared and self.shared.ticket.their_key == host_key:
            return self.shared
        if self.shared and (self.shared.match.moves or self.shared.match.outcome):
            raise BadInput(f"another match is being hosted at {self.address} now")
        path: Path | None = self._tickets.get(host_key)
        return Session.load(path, self.writer) if path else None

    @property
    def _secret(self) -> bytes:
        """A key for each match, which a restart finds again even before there is a ticket."""
        return (
            self._known.ticket.secret
            if self._known
            else hmac.digest(self._own_secret, self._host_key, "sha256")
        )

    def _explain(self, refusal: m.Refusal) -> str:
        return {
            "password": "the password is wrong" if self._password else "that game needs a password",
            "guessing": "too many wrong passwords have come from this address; try again in a moment",
            "full": "that game is full: its second seat is taken, or kept for the player who had it",
            "lost": "the host is keeping your seat in a match that is no longer saved on this machine",
        }.get(refusal.why, "the host has refused us")

    def _enter(self, link: Connection, channel: Channel, welcome: m.Welcome) -> None:
        channel.check(self._host_key, welcome.signature)
        shared = self._known or Session(resume.new_path(), self._ticket_for(welcome), self.writer)
        shared.ticket.host, shared.ticket.port = self.address
        if shared is not self.shared:
            if self.shared:
                self.shared.close()
            self._begin(shared)
        self._link, self._pause = None, SOONEST_RETRY
        shared.attach(link)

    def _ticket_for(self, welcome: m.Welcome) -> resume.Ticket:
        try:
            record = Record.decode(welcome.opening)
            record.replay()
        except BadInput as error:
            raise BadInput(f"the host's match cannot be played: {error}") from None
        ours = record.seats[1 - welcome.host_side :: 2]
        if record.moves or record.undone or record.result or ours != self._player.seats()[: len(ours)]:
            raise BadInput("the host's match is not a new one with our seats in it")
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
        )


def _drop(call: Future[socket.socket]) -> None:
    if not call.exception():
        call.result().close()
