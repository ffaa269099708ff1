"""The players on the local network, and their chat.

Zeroconf says where each copy of the game listens. The rest goes in beacons between them, because an
announcement outlives a crash by many minutes.
"""

import secrets
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Interface, ip_address
from math import inf

from ..core.errors import os_reason
from ..core.i18n import tr
from ..storage.files import KB
from . import PROTOCOL, chat, clock
from .address import Address, chosen_interface, in_thread, own_networks
from .discovery import Discovery
from .errors import NetworkError, VersionMismatch
from .host import Host
from .messages import BEACON, Beacon, decode, encode
from .peer import Peer
from .player import clean_name
from .rate_limit import RateLimit

BEACON_SECONDS, ABSENCE_SECONDS = 1.5, 7.0
ANSWER_SECONDS = 6.0
"""Another player on a network that lets us through is heard well within this time."""

SURVEY_SECONDS = 2.0
"""How often this machine's addresses are read again."""

_REPEAT_SECONDS = 5.0
"""A line of chat is repeated in every beacon for this long, since any datagram can be lost."""

_LARGEST, _READ_AT_ONCE, _MOST_NEIGHBOURS = 2 * KB, 32, 64


@dataclass
class NearbyPlayer:
    beacon: Beacon
    source: tuple[str, int]
    last_seen: float = 0.0
    said: int = 0
    limit: RateLimit = field(default_factory=chat.receive_limit)

    @property
    def name(self) -> str:
        return clean_name(self.beacon.name)

    @property
    def address(self) -> Address:
        return Address(self.source[0], self.beacon.port)


class Lobby:
    sockets = ()
    """None to wait on, as a beacon can wait for the next tick."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.peer: Peer | None = None
        """The match that we are hosting or playing, if any."""
        self.chat = chat.Chat()
        self.neighbours: dict[str, NearbyPlayer] = {}
        self.other_version_seen = False
        self._id = secrets.token_hex(8)
        self._lines: list[tuple[float, str]] = []
        self._said = 0
        self._last_beacon: Beacon | None = None
        self._last_places: set[tuple[str, int]] = set()
        self._next_beacon = 0.0
        self._problem = ""
        self.networks: list[IPv4Interface] = []
        self._socket: socket.socket | None = None
        self.discovery: Discovery | None = None
        self._answer_due = inf
        self._survey: Future[list[IPv4Interface]] | None = None
        self._next_survey = clock.now() + SURVEY_SECONDS
        self._follow(own_networks)

    def _follow(self, networks: Callable[[], list[IPv4Interface]]) -> None:
        """Look for players afresh if this machine's networks have changed."""
        try:
            if set(found := networks()) != set(self.networks) or not self.discovery:
                self._open(found)
        except OSError as error:
            self._stop_looking()
            self._problem = os_reason(error)

    def _open(self, networks: list[IPv4Interface]) -> None:
        self._stop_looking()
        self.networks = networks
        self.neighbours = {key: one for key, one in self.neighbours.items() if self._is_near(one.source[0])}
        if not networks:
            raise OSError(tr("this machine has no IPv4 network"))
        self._socket = self._socket or _beacon_socket()
        self.discovery = Discovery([str(network.ip) for network in networks], self._socket.getsockname()[1])
        self._answer_due = clock.now() + ANSWER_SECONDS
        alone = networks[0].is_loopback and not chosen_interface()
        self._problem = tr("this machine is on no network") if alone else ""

    def _stop_looking(self) -> None:
        if self.discovery:
            self.discovery.close()
        self.discovery, self._answer_due = None, inf

    def _watch_networks(self) -> None:
        """They are read in a thread, since that takes longer than a frame on Windows."""
        if self._survey and self._survey.done():
            self._follow(self._survey.result)
            self._survey, self._next_survey = None, clock.now() + SURVEY_SECONDS
        elif not self._survey and clock.now() >= self._next_survey:
            self._survey = in_thread("networks", own_networks)

    @property
    def unanswered(self) -> bool:
        """Whether no other player has been heard on this network, though there has been time.

        One machine cannot tell an empty network from one that blocks discovery.
        """
        return clock.now() > self._answer_due and not (self.neighbours or self.other_version_seen)

    @property
    def problem(self) -> str:
        """Why other players cannot be found, if they cannot."""
        return self._problem or (self.discovery.problem if self.discovery else "")

    def say(self, words: str) -> None:
        """Raises BadInput."""
        self._lines = [*self._lines[-2:], (clock.now(), self.chat.say(self.name, words))]
        self._said += 1
        self._announce(self._beacon())

    def tick(self) -> None:
        self._watch_networks()
        if not self._socket:
            return
        for _ in range(_READ_AT_ONCE):
            try:
                data, source = self._socket.recvfrom(_LARGEST)
                if self._is_near(source[0]):
                    self._receive(decode(data, BEACON), source)
            except BlockingIOError:
                break
            except (OSError, NetworkError) as error:
                self.other_version_seen |= isinstance(error, VersionMismatch)
        recent = clock.now() - ABSENCE_SECONDS
        self.neighbours = {key: one for key, one in self.neighbours.items() if one.last_seen > recent}
        self._announce(self._beacon())

    def close(self) -> None:
        if self._socket:
            self._announce(Beacon(PROTOCOL, self._id, self.name, "gone"))
            self._socket.close()
        if self.discovery:
            self.discovery.close()
        self._socket, self._survey, self._next_survey = None, None, inf

    def _is_near(self, host: str) -> bool:
        """Nothing is sent to, or taken from, an address outside our own networks."""
        return any(ip_address(host) in own.network for own in self.networks)

    def _beacon(self) -> Beacon:
        peer = None if self.peer is None or self.peer.closed else self.peer
        lines = tuple(words for when, words in self._lines if clock.now() - when < _REPEAT_SECONDS)
        head, tail = (PROTOCOL, self._id, self.name), (self._said, lines)
        if isinstance(peer, Host) and not peer.connected:
            return Beacon(*head, "hosting", peer.offer.level.game, peer.port, peer.locked, *tail)
        game = peer.session.match.game.key if peer and peer.session else ""
        return Beacon(*head, "playing" if game else "waiting", game, 0, False, *tail)

    def _announce(self, beacon: Beacon) -> None:
        """Send it at once if it has changed or a player is new, and otherwise every BEACON_SECONDS."""
        found = self.discovery.found.values() if self.discovery else ()
        places = {one.source for one in self.neighbours.values()}.union(*found)
        due = beacon != self._last_beacon or clock.now() > self._next_beacon
        for place in places if due else places - self._last_places:
            if self._socket and self._is_near(place[0]):
                with suppress(OSError):
                    self._socket.sendto(encode(beacon), place)
        self._last_beacon, self._last_places = beacon, places
        self._next_beacon = clock.now() + BEACON_SECONDS if due else self._next_beacon

    def _receive(self, beacon: Beacon, source: tuple[str, int]) -> None:
        known = self.neighbours.get(beacon.id)
        if beacon.id == self._id or (known and known.source != source):  # it may have several addresses
            return
        self._answer_due = inf
        if beacon.state == "gone":
            self.neighbours.pop(beacon.id, None)
        elif known or len(self.neighbours) < _MOST_NEIGHBOURS:
            one = self.neighbours.setdefault(beacon.id, NearbyPlayer(beacon, source))
            one.beacon, one.last_seen = beacon, clock.now()
            for number, words in enumerate(beacon.lines, beacon.said - len(beacon.lines)):
                if number >= one.said and one.limit.take():
                    self.chat.receive(one.name, words)
            one.said = max(one.said, beacon.said)


def _beacon_socket() -> socket.socket:
    """Raises OSError."""
    made = socket.socket(type=socket.SOCK_DGRAM)
    try:
        made.bind((chosen_interface(), 0))
    except OSError:
        made.close()
        raise
    made.setblocking(False)
    return made
