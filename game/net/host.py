"""The side that listens, and decides who comes in."""

import hmac
import secrets
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import NamedTuple, Self

from ..core.errors import BadInput
from ..core.i18n import tr
from ..core.level import Level
from ..cpu.players import check_seats
from ..match.match import Match
from ..match.seats import Seat, with_rank_teams
from ..records.record import Record
from ..registry import find_game
from ..storage.background_writer import BackgroundWriter
from . import DEFAULT_PORT, GUEST, HOST, PROTOCOL, clock, resume
from . import messages as m
from .address import listen
from .connection import PING_SECONDS, Connection
from .crypto import Channel, KeyExchange, public_key
from .errors import MalformedMessage, NetworkError, ProtocolError, VersionMismatch
from .peer import Peer
from .player import Player, clean_name
from .session import Session

FIRST_PENALTY, LONGEST_PENALTY = 0.5, 4.0
"""After each wrong password, the next from that address waits twice as long to be checked."""

_MOST_PENDING, _ACCEPTED_AT_ONCE = 64, 4
_MOST_GUESSERS = 3
_HANDSHAKE_SECONDS = 15.0

_Answer = m.Refusal | bool
"""A refusal, or whether to let a guest in now rather than keep them waiting."""


class Offer(NamedTuple):
    level: Level
    player: Player
    port: int = DEFAULT_PORT
    password: str = ""
    first: str = "host"
    """Who plays Blue: host, guest or random."""
    seed: int = 0
    fixed: tuple[str, ...] = ()
    """The options that the host has set by name, which no rank's team overrides."""

    def level_for(self, seats: tuple[Seat, ...]) -> Level:
        return with_rank_teams(self.level, seats, self.fixed)


@dataclass
class _PendingGuest:
    connection: Connection
    origin: bytes
    since: float
    request: m.JoinRequest | None = None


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
        self.turned_away = ""
        """Why a guest could not join, if one did not know the rules."""
        self._pending: list[_PendingGuest] = []
        self._penalties: dict[bytes, tuple[float, float]] = {}
        """For each origin, when its next guess is checked, and what a wrong one costs."""

    @classmethod
    def resumed(cls, session: Session, writer: BackgroundWriter) -> Self:
        """Raises BadInput."""
        host = cls(Offer(session.match.level, Player(session.ticket.our_name), session.ticket.port), writer)
        host._secret = session.ticket.secret
        host._begin(session)
        return host

    @classmethod
    def resumed_or_new(cls, offer: Offer, writer: BackgroundWriter, any_level: bool = False) -> Self:
        """Return to the last match that was hosted like this, or else make the offer. Raises BadInput."""
        for path, ticket in resume.list_tickets(HOST):
            with suppress(BadInput):
                opening, recent = Record.decode(ticket.opening).replay(), resume.is_recent(path)
                level, offered = opening.level, offer.level_for(opening.seats)
                alike = level.game == offered.game if any_level else level.table() == offered.table()
                if alike and ticket.port == offer.port:
                    session = Session(path, ticket, writer)
                    if recent or not session.match.outcome:  # the guest may still come for the result
                        break
        else:
            return cls(offer, writer)
        return cls.resumed(session, writer)

    @property
    def locked(self) -> bool:
        return bool(self.offer.password) and not self.session

    def close(self) -> None:
        super().close()
        self._server.close()
        while self._pending:
            self._pending.pop().connection.close()

    def _work(self) -> None:
        try:
            if self.session:
                self.session.receive()
        except ProtocolError as error:
            self.notice = tr("The two sides disagree: {reason}", reason=error.text)
        except NetworkError:
            pass
        self._accept()
        for pending in list(self._pending):
            try:
                self._handshake(pending)
            except (NetworkError, BadInput) as error:
                if isinstance(error, VersionMismatch):
                    pending.connection.send(m.Hello(PROTOCOL, bytes(32)))
                    self.notice = tr(
                        "Someone with another version of Paper Arcade tried to join: {why}", why=error
                    )
                self._drop(pending)

    def _accept(self) -> None:
        for _ in range(_ACCEPTED_AT_ONCE):
            try:
                connection, address = self._server.accept()
            except OSError:
                return
            self._pending.append(_PendingGuest(Connection(connection), _origin(address[0]), clock.now()))
            if len(self._pending) > _MOST_PENDING:
                origins = [one.origin for one in self._pending]
                self._drop(max(self._pending, key=lambda one: (origins.count(one.origin), not one.request)))

    def _drop(self, pending: _PendingGuest) -> None:
        pending.connection.close()
        self._pending.remove(pending)

    def _handshake(self, pending: _PendingGuest) -> None:
        connection = pending.connection
        for message in connection.receive():
            if isinstance(message, m.Hello) and not connection.channel:
                self._check_rules(connection, message)
                exchange = KeyExchange(HOST)
                connection.send(m.Hello(PROTOCOL, exchange.key, public_key(self._secret), self.locked))
                connection.channel = exchange.channel(message.key)
            elif isinstance(message, m.JoinRequest) and connection.channel and not pending.request:
                connection.channel.check(message.guest, message.signature)
                pending.request, pending.since = message, clock.now()
            else:
                raise MalformedMessage("a message came out of its order")
        if clock.now() - pending.since > _HANDSHAKE_SECONDS:
            raise NetworkError("it takes too long")
        if not ((request := pending.request) and (channel := connection.channel)):
            return
        if self.session:
            answer = self._check_return(pending, request, self.session)
        else:
            answer = not self.locked or self._check_password(pending, request, channel)
        if isinstance(answer, m.Refusal):
            connection.send(answer)
            self._drop(pending)
        elif answer:
            session = self.session or Session(resume.new_path(), self._ticket_for(request), self.writer)
            if not self.session:
                self._begin(session)
            ticket = session.ticket
            self._pending.remove(pending)
            welcome = m.Welcome(channel.sign(self._secret), ticket.our_name, ticket.opening, ticket.host_side)
            session.attach(connection, welcome)

    def _check_rules(self, connection: Connection, hello: m.Hello) -> None:
        """Turn the first release away from rules that it lacks, before it takes the seat.

        It shows no reason of ours, but a later version's hello makes it ask its player to update.
        """
        if not hello.locked and (advice := about_new_rules(self.offer.level)):
            connection.send(m.Hello(PROTOCOL + 1, bytes(32)))
            self.notice = self.turned_away = tr("Someone could not join. {advice}", advice=advice)
            raise NetworkError("it does not know the rules")

    def _check_password(self, pending: _PendingGuest, request: m.JoinRequest, channel: Channel) -> _Answer:
        if request.proof is None:
            return m.Refusal("password")
        allowed_at, penalty = self._penalties.get(pending.origin, (0.0, FIRST_PENALTY))
        if clock.now() < allowed_at:
            waiting = [one for one in self._pending if one.origin == pending.origin and one.request]
            return m.Refusal("guessing") if waiting.index(pending) >= _MOST_GUESSERS else False
        if hmac.compare_digest(request.proof, channel.proof(self.offer.password)):
            return True
        self._penalties[pending.origin] = clock.now() + penalty, min(2 * penalty, LONGEST_PENALTY)
        self.notice = tr("{name} gave a wrong password.", name=clean_name(request.name))
        return m.Refusal("password")

    def _check_return(self, pending: _PendingGuest, request: m.JoinRequest, session: Session) -> _Answer:
        """While the old connection is open, the guest waits until it proves alive or dead."""
        if request.guest != session.ticket.their_key:
            return m.Refusal("full")
        if old := session.connection:
            return m.Refusal("full") if old.last_received > pending.since + PING_SECONDS else False
        return m.Refusal("lost") if GUEST in session.move_log.authors and not request.has_ticket else True

    def _ticket_for(self, request: m.JoinRequest) -> resume.Ticket:
        offer, guest = self.offer, Player(clean_name(request.name), request.kinds)
        second = offer.first == "guest" or (offer.first == "random" and secrets.randbelow(2) == 1)
        blue, red = (guest, offer.player) if second else (offer.player, guest)
        seats = [seat for pair in zip(blue.seats(), red.seats(), strict=True) for seat in pair]
        del seats[2 * find_game(offer.level.game).seats_a_side :]
        match = Match(offer.level_for(tuple(seats)), seats, offer.seed)
        return resume.Ticket(
            role=HOST,
            secret=self._secret,
            their_key=request.guest,
            our_name=offer.player.name,
            their_name=guest.name,
            port=self.port,
            opening=Record.of(match).encode().decode(),
            host_side=1 if second else 0,
        )


def about_new_rules(level: Level) -> str:
    """What a host should know if the first release cannot play a level; nothing if it can."""
    options = [option for option in level.options() if option.name in level.new_rules]
    choices = ", ".join(f"“{option.describe(level.later_options[option.name])}”" for option in options)
    words = tr(
        "A guest with an older Paper Arcade must update it, unless you choose {choices}.", choices=choices
    )
    return words if choices else ""


def _origin(host: str) -> bytes:
    """An IPv4 address, or the network of an IPv6 one, in which a machine can take any address."""
    address = ip_address(host)
    return (getattr(address, "ipv4_mapped", None) or address).packed[:8]
