"""The side that listens, and decides who comes in."""

import hmac
import secrets
from dataclasses import dataclass, field
from ipaddress import ip_address
from time import monotonic
from typing import NamedTuple, Self

from game.core.errors import BadInput
from game.core.level import Level
from game.cpu.players import check_seats
from game.match.match import Match
from game.net import DEFAULT_PORT, GUEST, HOST, PROTOCOL, resume
from game.net import messages as m
from game.net.address import listen
from game.net.connection import PING_SECONDS, Connection
from game.net.crypto import Channel, Exchange, public_key
from game.net.peer import Peer
from game.net.player import Player, clean_name
from game.net.session import Session
from game.records.record import Record
from game.registry import find_game
from game.storage.background_writer import BackgroundWriter

FIRST_PENALTY, LONGEST_PENALTY = 0.5, 4.0
"""After each wrong password, the next from that address waits twice as long to be looked at."""

_MOST_CALLERS, _ACCEPTED_AT_ONCE = 64, 4
_MOST_GUESSERS = 3
_CALL_SECONDS = 15.0


class Offer(NamedTuple):
    level: Level
    player: Player
    port: int = DEFAULT_PORT
    password: str = ""
    first: str = "host"
    """Who plays Blue: host, guest or random."""
    seed: int = 0


@dataclass
class _Caller:
    link: Connection
    origin: bytes
    since: float = field(default_factory=monotonic)
    knock: m.Knock | None = None


class Host(Peer):
    def __init__(self, offer: Offer, writer: BackgroundWriter) -> None:
        """Raises BadInput."""
        super().__init__(writer)
        offer.player.seats()
        check_seats(offer.player.kinds, offer.level)
        self.offer = offer
        self._server = listen(offer.port)
        self.port: int = self._server.getsockname()[1]
        self._secret = secrets.token_bytes(32)
        self._callers: list[_Caller] = []
        self._penalties: dict[bytes, tuple[float, float]] = {}
        """For each origin, when its next guess is heard, and what a wrong one costs."""

    @classmethod
    def returning(cls, shared: Session, writer: BackgroundWriter) -> Self:
        """Raises BadInput."""
        host = cls(Offer(shared.match.level, Player(shared.ticket.our_name), shared.ticket.port), writer)
        host._secret = shared.ticket.secret
        host._begin(shared)
        return host

    @classmethod
    def again(cls, offer: Offer, writer: BackgroundWriter, any_level: bool = False) -> Self:
        """Return to the last match that was hosted like this, or else make the offer. Raises BadInput."""
        for path, ticket in resume.held(HOST):
            try:
                level = Record.decode(ticket.opening).replay().level
                alike = level.game == offer.level.game if any_level else level.table() == offer.level.table()
                shared = Session(path, ticket, writer) if alike and ticket.port == offer.port else None
            except BadInput:
                continue
            if shared and shared.worth_resuming:
                return cls.returning(shared, writer)
        return cls(offer, writer)

    @property
    def locked(self) -> bool:
        return bool(self.offer.password) and not self.shared

    def close(self) -> None:
        super().close()
        self._server.close()
        while self._callers:
            self._callers.pop().link.close()

    def _work(self) -> None:
        try:
            if self.shared:
                self.shared.receive()
        except m.Foul as foul:
            self._tell(f"The two sides disagree: {foul}")
        except m.Broken:
            pass
        self._accept()
        for caller in list(self._callers):
            try:
                self._serve(caller)
            except (m.Broken, BadInput) as error:
                if isinstance(error, m.OtherVersion):
                    caller.link.send(m.Hello(PROTOCOL, bytes(32)))
                    self._tell(f"Someone with another version of Paper Arcade tried to join: {error}")
                self._hang_up(caller)

    def _tell(self, words: str) -> None:
        self.news[:] = [words]

    def _accept(self) -> None:
        for _ in range(_ACCEPTED_AT_ONCE):
            try:
                connection, address = self._server.accept()
            except OSError:
                return
            self._callers.append(_Caller(Connection(connection), _origin(address[0])))
            if len(self._callers) > _MOST_CALLERS:
                origins = [caller.origin for caller in self._callers]
                self._hang_up(max(self._callers, key=lambda one: (origins.count(one.origin), not one.knock)))

    def _hang_up(self, caller: _Caller, refusal: m.Refusal | None = None) -> None:
        if refusal:
            caller.link.send(refusal)
        caller.link.close()
        self._callers.remove(caller)

    def _serve(self, caller: _Caller) -> None:
        link = caller.link
        for message in link.receive():
            if isinstance(message, m.Hello) and not link.channel:
                exchange = Exchange(HOST)
                link.send(m.Hello(PROTOCOL, exchange.key, public_key(self._secret), self.locked))
                link.channel = exchange.channel(message.key)
            elif isinstance(message, m.Knock) and link.channel and not caller.knock:
                link.channel.check(message.guest, message.signature)
                caller.knock, caller.since = message, monotonic()
            else:
                raise m.Garbled("a message came out of its order")
        if monotonic() - caller.since > _CALL_SECONDS:
            raise m.Broken("it takes too long")
        if caller.knock and link.channel:
            answer = (self._judge_return if self.shared else self._judge_arrival)(
                caller, caller.knock, link.channel
            )
            if isinstance(answer, m.Refusal):
                self._hang_up(caller, answer)
            elif answer:
                self._admit(caller, caller.knock, link.channel)

    def _judge_arrival(self, caller: _Caller, knock: m.Knock, channel: Channel) -> m.Refusal | bool:
        """A refusal, or whether to let the caller in now."""
        if not self.locked:
            return True
        if knock.proof is None:
            return m.Refusal("password")
        heard_at, penalty = self._penalties.get(caller.origin, (0.0, FIRST_PENALTY))
        if monotonic() < heard_at:
            waiting = [one for one in self._callers if one.origin == caller.origin and one.knock]
            return m.Refusal("guessing") if waiting.index(caller) >= _MOST_GUESSERS else False
        if hmac.compare_digest(knock.proof, channel.proof(self.offer.password)):
            return True
        self._penalties[caller.origin] = monotonic() + penalty, min(2 * penalty, LONGEST_PENALTY)
        self._tell(f"{clean_name(knock.name)} gave a wrong password.")
        return m.Refusal("password")

    def _judge_return(self, caller: _Caller, knock: m.Knock, channel: Channel) -> m.Refusal | bool:
        """While the old link stands, the caller waits to see whether it is alive."""
        assert self.shared
        if knock.guest != self.shared.ticket.their_key:
            return m.Refusal("full")
        if old := self.shared.link:
            return m.Refusal("full") if old.heard > caller.since + PING_SECONDS else False
        return m.Refusal("lost") if GUEST in self.shared.move_log.writers and not knock.has_ticket else True

    def _admit(self, caller: _Caller, knock: m.Knock, channel: Channel) -> None:
        if not self.shared:
            self._begin(Session(resume.new_path(), self._ticket_for(knock), self.writer))
        assert self.shared
        ticket = self.shared.ticket
        self._callers.remove(caller)
        welcome = m.Welcome(channel.sign(self._secret), ticket.our_name, ticket.opening, ticket.host_side)
        self.shared.attach(caller.link, welcome)

    def _ticket_for(self, knock: m.Knock) -> resume.Ticket:
        offer, guest = self.offer, Player(clean_name(knock.name), knock.kinds)
        second = offer.first == "guest" or (offer.first == "random" and secrets.randbelow(2) == 1)
        blue, red = (guest, offer.player) if second else (offer.player, guest)
        seats = [seat for pair in zip(blue.seats(), red.seats(), strict=True) for seat in pair]
        match = Match(offer.level, seats[: 2 * find_game(offer.level.game).seats_a_side], offer.seed)
        return resume.Ticket(
            role=HOST,
            secret=self._secret,
            their_key=knock.guest,
            our_name=offer.player.name,
            their_name=guest.name,
            port=self.port,
            opening=Record.of(match).encode().decode(),
            host_side=1 if second else 0,
        )


def _origin(host: str) -> bytes:
    """An IPv4 address, or the network of an IPv6 one, in which a machine can take any address."""
    address = ip_address(host)
    return (getattr(address, "ipv4_mapped", None) or address).packed[:8]
