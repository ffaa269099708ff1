"""Who is let in, and what the others are told."""

import json
import os
import socket
from contextlib import suppress

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.net import GUEST, PROTOCOL
from game.net import messages as m
from game.net.address import Address
from game.net.connection import Connection
from game.net.crypto import KeyExchange
from game.net.errors import VersionMismatch
from game.net.guest import Guest
from game.net.host import FIRST_PENALTY, Host
from game.net.player import Player
from game.net.session import Session
from game.storage.background_writer import BackgroundWriter
from tests.support.net_fixtures import LOOPBACK, free_port


@pytest.fixture
def stranger(room, tmp_path, monkeypatch):
    """Makes a guest of the usual name, but from another machine."""

    def make(port, password=""):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("PAPER_ARCADE_HOME", str(tmp_path / "elsewhere"))
            return room.guest(port, password)

    return make


def failure(room, guest):
    room.until(lambda: guest.failure)
    return guest.failure


def framed(table):
    return len(data := json.dumps(table).encode()).to_bytes(4) + data


def is_closed(connection):
    connection.setblocking(False)
    try:
        return not connection.recv(65536)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


def test_a_password_is_proved_and_neither_it_nor_the_chat_can_be_read_or_replayed(room, home):
    host = room.host(password="swördfish")
    relay = room.relay(host.port)
    assert failure(room, room.guest(relay.port)) == "that game needs a password"
    assert failure(room, room.guest(relay.port, "tuna")) == "the password is wrong"
    room.now += FIRST_PENALTY
    guest = room.guest(relay.port, "swo\u0308rdfish")
    room.settle(host, guest)
    guest.session.say("a private word")
    room.until(lambda: host.session.chat.remarks)
    stored = b"".join(path.read_bytes() for path in home.rglob("*.json"))
    assert b"rdfish" not in relay.seen + stored and b"private" not in relay.seen
    room.kill(guest)
    replay = room.call(host.port)
    replay.sendall(
        relay.seen[relay.seen.rindex(b'{"type":"hello"', 0, relay.seen.rindex(b'{"type":"hello"')) - 4 :]
    )
    room.until(lambda: is_closed(replay))
    assert not host.connected


def test_guesses_are_slowed_and_many_at_once_gain_nothing(room):
    host = room.host(password="right")
    guessers = [room.guest(host.port, f"guess {number}") for number in range(10)]

    def told(words):
        return sum(words in one.failure for one in guessers)

    room.until(lambda: (told("password is wrong"), told("too many wrong passwords")) == (1, 6))
    for checked, penalty in enumerate((0.5, 1, 2), 1):
        room.now += penalty - 0.125
        host.tick()
        assert len(host._pending) == 4 - checked
        room.now += 0.125
        room.until(lambda checked=checked: told("password is wrong") == checked + 1)


def test_only_the_same_player_takes_a_dropped_seat(room, stranger):
    host, guest = room.pair(password="known")
    assert "full" in failure(room, stranger(host.port, "known"))
    room.kill(guest)
    host = room.restart(host)
    assert "full" in failure(room, stranger(host.port, "known"))
    room.settle(host, room.guest(host.port))


def test_a_second_copy_does_not_push_out_the_first(room):
    host, guest = room.pair()
    first = guest.session.connection
    second = room.guest(host.port)
    room.until(lambda: any(pending.request for pending in host._pending))
    room.pace = 0.05
    assert "full" in failure(room, second)
    assert guest.session.connection is first


def test_a_guest_who_lost_the_match_is_offered_it_and_one_who_finds_another_is_told(room, home):
    host, guest = room.pair(first="guest")
    guest.session.play("0")
    room.settle(host, guest)
    room.kill(guest)
    forgetful = room.guest(host.port)
    forgetful._tickets.clear()
    room.until(lambda: forgetful.session and forgetful.session.claim)
    assert forgetful.session.claim.match.moves == ["0"] and not forgetful.session.our_move
    forgetful.close()
    forgetful.writer.wait()
    guest = room.guest(host.port)
    room.settle(host, guest)
    room.kill(host)
    other = room.host(port=host.port)
    assert "another match" in failure(room, guest) and not other.session


def test_the_same_offer_returns_to_its_match_and_another_does_not(room):
    host, guest = room.pair(port=free_port())
    host.session.play("0")
    room.kill(host)
    other = Host.resumed_or_new(
        host.offer._replace(level=host.offer.level.with_options({"width": 12})), BackgroundWriter()
    )
    other.close()
    again = room.add(Host.resumed_or_new(host.offer, BackgroundWriter()))
    room.settle(again, guest)
    assert not other.session and guest.session.match.moves == ["0"]


def test_a_port_in_use_and_nobody_at_the_address(room):
    with pytest.raises(BadInput, match=r"port \d+ is in use"):
        room.host(port=room.host().port)
    assert failure(room, room.guest(free_port())).startswith("nobody is hosting at 127.0.0.1:")
    nameless = room.add(Guest(Address("nowhere.invalid", 1), Player("Bo"), "", BackgroundWriter()))
    assert failure(room, nameless) == "no machine called nowhere.invalid was found"


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (framed({"type": "hi", "version": 2}), "another version of Paper Arcade: its network protocol is 2"),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "is not Paper Arcade"),
    ],
)
def test_another_version_or_program_at_the_address(room, answer, message):
    with socket.create_server((LOOPBACK, 0)) as server:
        guest = room.guest(server.getsockname()[1])
        guest.tick()
        with server.accept()[0] as connection:
            connection.sendall(answer)
            assert message in failure(room, guest)


def test_a_guest_of_another_version_is_told_ours(room):
    host = room.host()
    caller = room.call(host.port)
    caller.sendall(framed({"version": 2, "anything": []}))
    room.until(lambda: host.notice)
    assert "another version" in host.notice and json.loads(caller.recv(999)[4:])["version"] == 1


@pytest.mark.parametrize("playing", [False, True])
def test_garbage_silence_and_floods_cost_their_own_connections_only(room, playing):
    host = room.host()
    guest = room.guest(host.port) if playing else None
    room.until(lambda: not guest or guest.connected)
    hello = framed({"type": "hello", "version": 1, "key": "A" * 43 + "="})
    rubbish = [
        b"",
        os.urandom(5000),
        hello[:20],
        hello,
        b"\xff" * 4,
        bytes(50_000),
        framed({"type": "ping"}) * 2000,
    ]
    callers = []
    for data in rubbish * 12:
        callers.append(room.call(host.port))
        with suppress(OSError):
            callers[-1].sendall(data)
    guest = guest or room.guest(host.port)
    room.settle(host, guest)
    first = guest.session.connection
    room.pace = 0.05
    room.until(lambda: all(map(is_closed, callers)))
    host.session.play("0")
    room.settle(host, guest)
    assert guest.session.connection is first


def test_a_flood_from_the_guest_costs_its_connection_and_not_the_match(room):
    host, guest = room.pair()
    first = host.session.connection
    for _ in range(1000):
        guest.session.connection.send(m.Ping())
    room.until(lambda: host.session.connection not in (None, first))
    assert not guest.failure


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (('"width":8', '"width":8000'), "cannot be played"),
        (('"paper-soccer"', '"../chess"'), "unknown game"),
        (('"Bo"', '"Cy"'), "our seats"),
        (('"moves":[]', '"moves":["0"]'), "not a new one"),
    ],
)
def test_the_match_that_a_host_sends_is_checked(room, monkeypatch, change, reason):
    attach = Session.attach

    def attach_with_another_opening(self, connection, welcome):
        attach(self, connection, replace(welcome, opening=welcome.opening.replace(*change)))

    monkeypatch.setattr(Session, "attach", attach_with_another_opening)
    guest = room.guest(room.host().port)
    assert reason in failure(room, guest) and not guest.session


def test_ipv6_and_names_reach_a_host(room, monkeypatch):
    for interface, typed in ((LOOPBACK, "localhost"), ("::1", "[::1]")):
        monkeypatch.setenv("PAPER_ARCADE_INTERFACE", interface)
        try:
            host = room.host()
        except BadInput:
            pytest.skip("this machine has no IPv6 loopback")
        guest = room.add(Guest(Address.read(f"{typed}:{host.port}"), Player("Bo"), "", BackgroundWriter()))
        room.settle(host, guest)
        assert guest.session.ticket.their_name == "Ada"


def test_the_first_release_is_asked_to_update_for_newer_rules_and_leaves_the_seat_free(room):
    host = room.host("animal-soccer", options={"shots": "lofted"})
    older = Connection(room.call(host.port))
    older.send(m.Hello(PROTOCOL, KeyExchange(GUEST).key))
    with pytest.raises(VersionMismatch):
        room.until(lambda: list(older.receive()))
    assert "unless you choose “along the ground”" in host.notice and not host.session
    room.settle(host, guest := room.guest(host.port))
    assert guest.session.match.level.shots == "lofted"
