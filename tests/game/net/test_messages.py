"""The reader of messages, whatever it is given."""

import json
import socket
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import BadInput
from game.net import DEFAULT_PORT
from game.net import messages as m
from game.net.address import Address
from game.net.connection import HANDSHAKE_SIZE, Connection
from game.net.errors import MalformedMessage, VersionMismatch

pytestmark = pytest.mark.usefixtures("room")  # for its clock

keys, words, counts = st.binary(min_size=32, max_size=32), st.text(max_size=20), st.integers(0, 10**6)
roles, signatures = st.sampled_from([0, 1]), st.binary(min_size=64, max_size=64)
requests = st.builds(m.Request, st.sampled_from(["undo", "rematch", "resign"]), roles, counts)
steps = st.one_of(
    st.builds(m.Move, st.integers(0, 3), words, st.booleans()),
    *(st.builds(kind, keys) for kind in (m.Commit, m.Share, m.Reveal)),
    st.builds(m.Granted, requests, st.just(datetime(2026, 1, 2, tzinfo=UTC))),
)
messages = st.one_of(
    st.builds(m.Hello, st.just(1), keys, st.none() | keys, st.booleans()),
    st.builds(
        m.JoinRequest, keys, signatures, st.none() | keys, words, st.tuples(words, words), st.booleans()
    ),
    st.builds(m.Welcome, signatures, words, words, roles),
    st.builds(m.Steps, counts, st.lists(steps, min_size=1, max_size=3).map(tuple)),
    st.builds(m.Ack, counts, keys),
    st.builds(m.ChatMessage, words),
    st.builds(m.Decline, requests),
    requests,
    st.just(m.Bye()),
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
KEY, UNDO, WHEN = bytes(range(32)), m.Request("undo", 1, 3), datetime(2026, 1, 2, tzinfo=UTC)
EXAMPLES = [
    m.Hello(1, KEY, KEY, True),
    m.JoinRequest(KEY, KEY * 2, KEY, "Bo", ("human", "none"), True),
    m.Welcome(KEY * 2, "Ada", "{}", 1),
    m.Refusal("foul", "it was not their turn"),
    m.Steps(3, (m.Move(1, "0", True), m.Commit(KEY), m.Share(KEY), m.Reveal(KEY), m.Granted(UNDO, WHEN))),
    m.Ack(3, KEY),
    UNDO,
    m.Decline(UNDO),
    m.ChatMessage("I’ll host"),
    m.Ping(),
    m.Bye(),
    m.Beacon(1, "id", "Ada", "hosting", "paper-grid", 47474, True, 2, ("Hello!",)),
]


def test_every_kind_of_message_has_the_bytes_that_the_release_sends():
    """The sample file was written by the release's encoder."""
    released = (Path(__file__).with_name("samples") / "messages-1.jsonl").read_bytes().splitlines()
    assert set(map(type, EXAMPLES)) == {*get_args(m.Message), m.Beacon}
    assert set(map(type, EXAMPLES[4].steps)) == set(get_args(m.Step))
    for message, data in zip(EXAMPLES, released, strict=True):
        assert m.encode(message) == data
        assert m.decode(data, m.BEACON if isinstance(message, m.Beacon) else m.MESSAGE) == message


def is_read_or_refused(data):
    """Whatever is accepted is a typed message, which means the same when it is sent on."""
    for decoder in (m.MESSAGE, m.BEACON):
        with suppress(MalformedMessage, VersionMismatch):
            message = m.decode(data, decoder)
            assert isinstance(message, m.Tagged) and m.decode(m.encode(message), decoder) == message


@given(st.binary() | values.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_are_read_or_refused(data):
    is_read_or_refused(data)


@given(messages, values, st.data())
def test_a_message_with_any_field_or_byte_changed_is_read_or_refused(message, value, draw):
    table, data = json.loads(m.encode(message)), bytearray(m.encode(message))
    is_read_or_refused(json.dumps(table | {draw.draw(st.sampled_from(sorted(table))): value}).encode())
    data[draw.draw(st.integers(0, len(data) - 1))] = draw.draw(st.integers(0, 255))
    is_read_or_refused(bytes(data))


@given(st.lists(messages, max_size=5), st.integers(1, 90))
def test_messages_arrive_whole_however_the_bytes_are_split(sent, size):
    ours, theirs = socket.socketpair()
    connection, came = Connection(ours), []
    stream = b"".join(len(data).to_bytes(4) + data for data in map(m.encode, sent))
    with ours, theirs:
        for start in range(0, len(stream), size):
            theirs.sendall(stream[start : start + size])
            came += connection.receive()
    assert came == sent


@pytest.mark.parametrize(
    "data",
    [
        b"[" * 100_000,
        b'{"x":' * 100_000,
        b'{"type":"say","words":"%s"}' % (b"a" * 121),
        b'{"type":"say","words":"\\ud800"}',
        b'{"type":"say","words":"a","more":1}',
        b'{"type":"steps","start":0,"steps":[]}',
        b'{"type":"steps","start":-1,"steps":[{"type":"move","seat":0,"move":"0"}]}',
        b'{"type":"steps","start":0,"steps":[{"type":"move","seat":4,"move":"0"}]}',
        b'{"type":"hello","version":%s}' % (b"9" * 5000),
    ],
    ids=range(9),
)
def test_what_is_past_a_limit_is_refused(data):
    with pytest.raises(MalformedMessage):
        m.decode(data, m.MESSAGE)


def test_a_message_that_is_too_large_is_refused_by_its_length_alone():
    ours, theirs = socket.socketpair()
    with ours, theirs, pytest.raises(MalformedMessage, match="too large"):
        theirs.sendall((HANDSHAKE_SIZE + 1).to_bytes(4))
        list(Connection(ours).receive())


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("den.local", "den.local", DEFAULT_PORT),
        (" bücher:80 ", "bücher", 80),
        ("192.168.1.5:4000", "192.168.1.5", 4000),
        ("::1", "::1", DEFAULT_PORT),
        ("[::1]", "::1", DEFAULT_PORT),
        ("[fe80::1%eth0]:9", "fe80::1%eth0", 9),
        ("::1:47000", "::1", 47000),
    ],
)
def test_addresses_are_read_as_people_type_them(text, host, port):
    assert Address.read(text) == (host, port) == Address.read(str(Address(host, port)))


@pytest.mark.parametrize(
    "text",
    ["", ":80", "a:", "a:0", "a:65536", "a:b", "a b", "a..b", "1.2.3", "300.1.1.1", "[::1", "a\0", "x" * 70],
)
def test_a_wrong_address_is_refused(text):
    with pytest.raises(BadInput, match=r"not an address|a port is a number"):
        Address.read(text)
