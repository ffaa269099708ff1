"""Discovery and lobby chat: on loopback, and between network namespaces that the test makes."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from game.net import lobby as lobbies
from game.net.address import own_networks
from game.net.lobby import Lobby
from game.net.messages import Beacon, encode
from game.storage.files import INSTALL_DIR
from tests.support.net_fixtures import LOOPBACK, pretend_networks


def seen_by(lobby, name):
    """Other tests' lobbies may be on loopback too."""
    return next((one for one in lobby.neighbours.values() if one.name == name), None)


def test_players_find_each_other_show_their_states_chat_and_leave(room):
    before = len(psutil.Process().net_connections("inet"))
    ada, bo = (room.add(Lobby(f"{name} {secrets.token_hex(4)}")) for name in ("Ada", "Bo"))
    room.until(lambda: seen_by(ada, bo.name) and seen_by(bo, ada.name))
    assert seen_by(bo, ada.name).beacon.state == "waiting" and not bo.problem
    ada.say(words := f"<b>{ada.name}")
    ada.peer = host = room.host("paper-grid", password="x")
    room.until(lambda: seen_by(bo, ada.name).beacon.state == "hosting")
    listed = seen_by(bo, ada.name)
    assert (listed.address, listed.beacon.game, listed.beacon.locked) == (
        (LOOPBACK, host.port),
        "paper-grid",
        True,
    )
    bo.peer = room.guest(listed.address.port, "x")
    room.until(lambda: listed.beacon.state == seen_by(ada, bo.name).beacon.state == "playing")
    assert list(bo.chat.remarks).count((ada.name, words, False)) == 1
    ada.close()
    room.until(lambda: not seen_by(bo, ada.name))
    room.close()
    for lobby in (ada, bo):
        lobby.discovery.thread.join()
    assert len(psutil.Process().net_connections("inet")) <= before


def test_rubbish_is_ignored_and_a_player_who_vanishes_is_dropped(room):
    lobby = room.add(Lobby("Ada"))
    with socket.socket(type=socket.SOCK_DGRAM) as other:
        other.bind((LOOPBACK, 0))
        beacons = [Beacon(1, "x", "a\0b", "waiting", said=3 * n, lines=("spam",) * 3) for n in range(1, 20)]
        for data in (b"", os.urandom(9000), b'{"version": 2}', *map(encode, beacons)):
            other.sendto(data, lobby._socket.getsockname())
        room.until(lambda: seen_by(lobby, "a b"))
        room.until(lambda: seen_by(lobby, "a b").said == beacons[-1].said)
        room.now += lobbies.ABSENCE_SECONDS
        lobby.tick()
        assert not seen_by(lobby, "a b")
    assert lobby.other_version_seen and [one.text for one in lobby.chat.remarks].count("spam") == 8


def test_where_discovery_fails_the_lobby_says_why(room, monkeypatch):
    def refuse(**_):
        raise OSError("port 5353 is taken")

    monkeypatch.setattr("zeroconf.Zeroconf", refuse)
    lobby = room.add(Lobby("Ada"))
    room.until(lambda: lobby.problem)
    assert lobby.problem == "port 5353 is taken"
    monkeypatch.setenv("PAPER_ARCADE_INTERFACE", "::1")
    assert room.add(Lobby("Bo")).problem == "this machine has no IPv4 network"


def test_discovery_that_has_failed_is_tried_again(room, monkeypatch):
    monkeypatch.setattr("game.net.discovery._RETRY_SECONDS", 0.001)
    with monkeypatch.context() as broken:
        broken.setattr("zeroconf.Zeroconf", None)
        lobby = room.add(Lobby("Ada"))
        room.until(lambda: lobby.problem)
    room.until(lambda: not lobby.problem)


def test_a_lobby_that_hears_only_itself_says_so_until_another_answers(room):
    lobby, name = room.add(Lobby("Ada")), secrets.token_hex(4)
    receive = lobby._receive
    lobby._receive = lambda beacon, source: beacon.name == name and receive(beacon, source)
    room.until(lambda: lobby.discovery._heard_any)
    assert not lobby.unanswered
    room.now += lobbies.ANSWER_SECONDS + 1
    assert lobby.unanswered and not lobby.problem
    other = room.add(Lobby(name))
    room.until(lambda: seen_by(lobby, other.name))
    assert not lobby.unanswered
    lobby.neighbours.clear()
    assert not lobby.unanswered


def test_the_lobby_follows_a_network_that_comes_up_changes_and_goes(room, monkeypatch):
    networks = pretend_networks(monkeypatch)
    lobby, room.pace = room.add(Lobby("Ada")), 0.1
    assert lobby.problem == "this machine has no IPv4 network"
    for address, problem in (
        ("127.0.0.1/8", "this machine is on no network"),
        ("10.9.8.1/24", ""),
        ("10.9.7.2/24", ""),
        ("127.0.0.1/8", "this machine is on no network"),
    ):
        earlier, networks[:] = lobby.discovery, [address]
        room.until(lambda: list(map(str, lobby.networks)) == networks)
        assert (lobby.problem, lobby.discovery.addresses) == (problem, [address.partition("/")[0]])
        assert not lobby.unanswered and (not earlier or earlier.closed)
        same = lobby.discovery
        room.until(lambda: lobby.unanswered)
        assert lobby.discovery is same
    lobby.close()
    networks[:] = ["10.9.8.1/24"]
    room.now += lobbies.SURVEY_SECONDS
    room.tick()
    assert same.closed and not lobby._survey


def test_an_address_on_an_unplugged_interface_is_no_network(monkeypatch):
    assert [str(network.ip) for network in own_networks()] == [LOOPBACK]
    unplugged = dict.fromkeys(psutil.net_if_stats(), SimpleNamespace(isup=False))
    monkeypatch.setattr(psutil, "net_if_stats", lambda: unplugged)
    assert own_networks() == []


FIND_AND_JOIN = """
import sys, time, main
from game.net.lobby import Lobby
lobby = Lobby("Bo")
while not (hosts := [one for one in lobby.neighbours.values() if one.beacon.state == "hosting"]):
    lobby.tick()
    time.sleep(0.01)
print(hosts[0].name, hosts[0].address)
lobby.close()
sys.exit(main.main(["join", str(hosts[0].address), *sys.argv[1:]]))
"""


def test_a_host_on_another_machine_is_found_and_played(tmp_path):
    def ip(*words):
        return subprocess.run(["ip", *words], capture_output=True).returncode == 0

    spaces = [f"arcade-{secrets.token_hex(3)}" for _ in range(2)]
    with ExitStack() as stack:
        for space in spaces:
            if not (shutil.which("ip") and ip("netns", "add", space)):
                pytest.skip("network namespaces need iproute2 and root")
            stack.callback(ip, "netns", "del", space)
        if not ip(
            "-n", spaces[0], "link", "add", "lan", "type", "veth", "peer", "name", "lan", "netns", spaces[1]
        ):
            pytest.skip("this kernel has no veth")
        flags, runs = ["--seat", "easy", "--speed", "instant", "--quit-at-end"], []
        programs = (
            ["main.py", "host", "paper-soccer", "--level", "small", "--name", "Ada"],
            ["-c", FIND_AND_JOIN],
        )
        for number, (space, program) in enumerate(zip(spaces, programs, strict=True), 1):
            assert ip("-n", space, "address", "add", f"10.9.8.{number}/24", "dev", "lan")
            assert ip("-n", space, "link", "set", "lan", "up") and ip("-n", space, "link", "set", "lo", "up")
            environment = os.environ | {
                "PAPER_ARCADE_HOME": str(tmp_path / space),
                "PAPER_ARCADE_INTERFACE": "",
            }
            command = ["ip", "netns", "exec", space, sys.executable, *program, *flags]
            runs.append(
                subprocess.Popen(
                    command, cwd=INSTALL_DIR, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
                )
            )
            stack.callback(runs[-1].kill)
        assert runs[1].communicate(timeout=60)[0] == "Ada 10.9.8.1:47474\n"
        assert [run.wait(60) for run in runs] == [0, 0]
