"""Both ends of a network match in one process, and a relay to put between them. All on loopback."""

import errno
import selectors
import socket
import threading
import time
from contextlib import suppress
from ipaddress import IPv4Interface
from random import Random

from game.core.state import CHANCE
from game.match.match import ROLL
from game.net import GUEST, HOST, clock, resume
from game.net.address import Address
from game.net.guest import Guest
from game.net.host import Host, Offer
from game.net.player import Player
from game.net.session import Session
from game.records.record import Record
from game.registry import find_game
from game.storage.background_writer import BackgroundWriter
from game.storage.levels import load_level

LOOPBACK = "127.0.0.1"


def free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def pretend_networks(monkeypatch):
    """A list to fill with the networks that lobbies believe they are on. Nothing is announced on them."""

    class Silent:
        def __init__(self, addresses, port):
            self.addresses, self.found, self.problem, self.closed = addresses, {}, "", False

        def close(self):
            self.closed = True

    networks = []
    monkeypatch.setattr("game.net.lobby.own_networks", lambda: list(map(IPv4Interface, networks)))
    monkeypatch.setattr("game.net.lobby.Discovery", Silent)
    monkeypatch.setattr("game.net.lobby.chosen_interface", lambda: "")
    monkeypatch.setattr("game.net.lobby._beacon_socket", _loopback_datagrams)
    return networks


def _loopback_datagrams():
    made = socket.socket(type=socket.SOCK_DGRAM)
    made.bind((LOOPBACK, 0))
    made.setblocking(False)
    return made


def full_disks(monkeypatch):
    """A set to fill with the roles whose tickets the disk refuses."""
    roles, store = set(), resume.store

    def refusing(path, content):
        if getattr(content, "role", None) in roles:
            raise OSError(errno.ENOSPC, "No space left on device")
        store(path, content)

    monkeypatch.setattr(resume, "store", refusing)
    return roles


def step(session, random):
    """Make a random move if it is this side's to make, which ends the game only if it must."""
    if session and session.our_move:
        state = session.match.state
        moves = random.sample(state.moves(), k=min(4, len(state.moves())))
        session.play(
            ROLL if state.player == CHANCE else min(moves, key=lambda move: bool(state.play(move).outcome))
        )


def record_of(peer):
    return Record.of(peer.session.match).indented()


class Room:
    """Makes peers, ticks them all, and closes them.

    The network's timers run on `now`. It gains `pace` seconds a tick, and skips a guest's wait to reconnect.
    """

    def __init__(self):
        self.now, self.pace = 1000.0, 0.0
        self._real_clock, clock.now = clock.now, lambda: self.now
        self.peers, self._others = [], []

    def add(self, peer):
        self.peers.append(peer)
        return peer

    def host(self, game="paper-soccer", level=None, options=None, player=None, port=0, **offer):
        loaded = load_level(find_game(game), level).with_options(options or {})
        return self.add(Host(Offer(loaded, player or Player("Ada"), port, **offer), BackgroundWriter()))

    def guest(self, port, password="", player=None):
        return self.add(Guest(Address(LOOPBACK, port), player or Player("Bo"), password, BackgroundWriter()))

    def pair(self, *args, **offer):
        host = self.host(*args, **offer)
        guest = self.guest(host.port, offer.get("password", ""))
        self.settle(host, guest)
        return host, guest

    def relay(self, port):
        self._others.append(Relay(port))
        return self._others[-1]

    def call(self, port):
        self._others.append(socket.create_connection((LOOPBACK, port)))
        return self._others[-1]

    def tick(self):
        for peer in self.peers:
            peer.tick()
        retries = [peer._retry_at for peer in self.peers if isinstance(peer, Guest)]
        self.now = max([self.now + self.pace, *retries])
        time.sleep(0.0005)  # lets the threads run

    def until(self, condition, timeout=20):
        end = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < end, [getattr(peer, "failure", "") for peer in self.peers]
            self.tick()

    def settle(self, host, guest):
        """Run until both are connected, and have the same steps and nothing to send."""

        def settled():
            both = host.session, guest.session
            return (
                all(
                    one and one.connection and one.all_sent and one.their_count == len(one.move_log)
                    for one in both
                )
                and both[0].move_log.digests == both[1].move_log.digests
            )

        for _ in range(4):
            self.tick()
            self.until(settled)

    def kill(self, peer):
        """As if its process had died: no `Bye`, and only what was saved is left."""
        peer.writer.wait()
        if peer.session:
            peer.session.detach()
        peer.closed = True
        peer.close()
        peer.writer.close()
        self.peers.remove(peer)

    def restart(self, peer, steps=None):
        """With `steps`, its ticket has only so many: the release sent what a full disk had refused."""
        self.kill(peer)
        role, kind = (HOST, Host) if isinstance(peer, Host) else (GUEST, Guest)
        writer, (path, ticket) = BackgroundWriter(), next(resume.list_tickets(role))
        if steps is not None:
            ticket.steps = ticket.steps[:steps]
            resume.store(path, ticket)
        return self.add(kind.resumed(Session.load(path, writer), writer))

    def play_out(self, host, guest, seed=1):
        random = Random(seed)
        while not (host.session.match.outcome and guest.session.match.outcome):
            step(host.session, random)
            step(guest.session, random)
            self.tick()
            assert not guest.failure
        self.settle(host, guest)

    def close(self):
        for one in (*self.peers, *self._others):
            one.close()
        for peer in self.peers:
            if isinstance(peer, Host | Guest):
                peer.writer.close()
        clock.now = self._real_clock


class Relay:
    """Passes bytes between callers and a port, notes them, and cuts on demand."""

    def __init__(self, port):
        self._server = socket.create_server((LOOPBACK, 0))
        self.port, self._target = self._server.getsockname()[1], port
        self.seen = bytearray()
        self.cuts = 0
        self.cut_after = None
        """How many more bytes pass before the cut, which may fall within a message."""
        self.swallowing = False
        self.tamper = False
        self._open = True
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._server, selectors.EVENT_READ)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self):
        self._open = False
        self._thread.join()
        for key in list(self._selector.get_map().values()):
            key.fileobj.close()

    def _run(self):
        while self._open:
            for key, _ in self._selector.select(0.02)[:1]:
                with suppress(OSError):
                    self._connect() if key.data is None else self._pass(key.fileobj, key.data)

    def _connect(self):
        near = self._server.accept()[0]
        try:
            far = socket.create_connection((LOOPBACK, self._target))
        except OSError:
            near.close()
            return
        for one, other in ((near, far), (far, near)):
            one.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._selector.register(one, selectors.EVENT_READ, other)

    def _pass(self, source, sink):
        with suppress(OSError):
            data = source.recv(65536)
            if self.tamper and data:
                data, self.tamper = data[:-1] + bytes([data[-1] ^ 1]), False
            cut = self.cut_after is not None and self.cut_after < len(data)
            self.seen += data
            if not self.swallowing:
                sink.sendall(data[: self.cut_after])
            if cut:
                self.cuts, self.cut_after = self.cuts + 1, None
            elif data:
                self.cut_after = self.cut_after and self.cut_after - len(data)
                return
        for one in (source, sink):
            self._selector.unregister(one)
            one.close()


SHORT = {"rolls": 10, "animals": 3}
NAMES = (r"\b(Ada|Bo)\b",)


def hosting(online, room, game="paper-soccer", instant=True, **offer):
    host = room.host(game, **offer)
    room.peers.remove(host)
    driver, guest = online(opened=host, instant=instant), room.guest(host.port)
    driver.until(lambda: driver.screen == "NetworkMatch" and guest.connected)
    return driver, guest.session


def play(room, host, guest, *moves):
    for move in moves:
        (host if host.session.our_move else guest).session.play(move)
        room.settle(host, guest)


def to_the_first_throw(room):
    host, guest = room.pair("animal-soccer", options=SHORT)
    while host.session.match.state.player != CHANCE:
        play(room, host, guest, host.session.match.state.moves()[0])
    return host, guest
