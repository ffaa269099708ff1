"""The network screens, against a peer without a window."""

import secrets

import psutil
import pygame
import pytest

from game.core.state import CHANCE
from game.net import guest as guests
from game.net.lobby import Lobby
from scenes.network import match as network_match
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.net_fixtures import LOOPBACK, free_port, record_of

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


@pytest.fixture
def online(arcade, room):
    """A sitting whose every frame lets the room's parties run too."""

    def launch(**kwargs):
        sitting = arcade(**kwargs)
        frame = sitting.app.frame
        sitting.app.frame = lambda seconds: (frame(seconds), room.tick())
        return sitting

    return launch


def hosting(online, room, game="paper-soccer", **offer):
    host = room.host(game, **offer)
    room.parties.remove(host)
    sitting, guest = online(opened=host, instant=True), room.guest(host.port)
    sitting.until(lambda: sitting.screen == "NetworkMatch" and guest.connected)
    return sitting, guest.shared


def sounds(sitting):
    heard = []
    sitting.stage.speaker.play = lambda name, take=0: heard.append(name)
    return heard


def sockets():
    return psutil.Process().net_connections("inet")


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_listed_host_is_joined_and_played_with_one_device(online, room, hand):
    lobby = room.add(Lobby(secrets.token_hex(4)))
    lobby.party = host = room.host(first="guest")
    sitting = online(instant=True)
    hand = hand(sitting)
    hand.choose("Network")
    sitting.until(lambda: f"Join {lobby._id}" in [control.name for control in sitting.scene.focus.controls])
    hand.choose("Phrases")
    hand.choose("Hello!")
    name = sitting.scene.lobby.name
    sitting.until(lambda: (name, "Hello!", False) in lobby.chat.remarks)
    hand.choose(f"Join {lobby._id}")
    sitting.until(lambda: sitting.screen == "NetworkMatch")
    hand.step("0")
    sitting.until(lambda: host.shared.match.moves == ["0"])
    hand.pause()
    hand.choose("Lobby")
    sitting.until(lambda: host.shared.they_left)
    assert sitting.screen == "Lobby"


def test_hosting_from_the_lobby_and_leaving_closes_everything(online, room):
    taken, port = room.host().port, free_port()
    sitting, before = online(instant=True), sockets()
    sitting.choose("Network", "Your name")
    sitting.write("<b>Cy")
    lobby = sitting.scene.lobby
    sitting.choose("Host a match", "Paper Grid", "Goes first more", "Password")
    sitting.write("a b")
    sitting.click("Port")
    sitting.write("99999")
    assert sitting.screen == "Text" and "from 1 to 65535" in sitting.stage.toast.words
    sitting.choose("Cancel", "Port")
    sitting.write(str(taken))
    sitting.click("Start")
    assert sitting.scene.complaint == f"Port {taken} is in use; choose another."
    sitting.click("Port")
    sitting.write(str(port))
    sitting.click("Start")
    assert sitting.screen == "Waiting"
    guest = room.guest(port, "a b")
    sitting.until(lambda: sitting.screen == "NetworkMatch" and guest.shared)
    assert [seat.name for seat in guest.shared.match.seats] == ["Bo", "<b>Cy"]
    room.kill(guest)
    sitting.choose("Pause", "Lobby", "Back")
    lobby.discovery.thread.join()
    assert sitting.screen == "Title" and set(sockets()) <= set(before)


def test_a_typed_address_with_its_mistakes(online, room, monkeypatch):
    monkeypatch.setattr(guests, "FIRST_CALL_SECONDS", 0.2)
    host, sitting = room.host(password="right"), online(instant=True)
    sitting.choose("Network", "Join an address")
    sitting.write(f"{LOOPBACK}:{free_port()}")
    sitting.until(lambda: sitting.screen == "Choice")
    assert sitting.scene.words.startswith("Nobody is hosting")
    sitting.choose("Close", "Join an address")
    sitting.write(f"localhost:{host.port}")
    for password, message in (("wrong", "That game needs a password."), ("right", "The password is wrong.")):
        sitting.until(lambda message=message: sitting.stage.toast.words == message)
        sitting.write(password)
    sitting.until(lambda: sitting.screen == "NetworkMatch")
    assert sitting.scene.note().heading == "Ada’s turn"


def test_turns_ring_and_chat_arrives_and_there_are_no_hints(online, room):
    sitting, peer = hosting(online, room, first="guest")
    heard = sounds(sitting)
    Keys(sitting).step("0")
    assert not sitting.scene.match.moves
    peer.play("0")
    sitting.until(lambda: "your turn" in heard)
    sitting.key(pygame.K_h)
    assert sitting.screen == "Chat" and not sitting.stage.worker.thinking
    sitting.click("Write…")
    peer.say("<img src=x> " + "W" * 100)
    sitting.until(lambda: "chat" in heard)
    sitting.write("hello")
    sitting.until(lambda: ("Ada", "hello", False) in peer.chat.remarks)
    assert heard.count("your turn") == 1


def test_undo_resigning_and_a_rematch_go_by_consent(online, room):
    sitting, peer = hosting(online, room, first="guest")

    def answer_an_undo(answer):
        peer.ask("undo")
        sitting.until(lambda: sitting.screen == "_Request")
        sitting.click(answer)
        sitting.until(lambda: not peer.asking)

    peer.play("0")
    answer_an_undo("No")
    Mouse(sitting).step("2")
    sitting.until(lambda: peer.match.moves == ["0", "2"])
    answer_an_undo("Yes")
    sitting.until(lambda: len(sitting.scene.board.states) == 1)
    sitting.choose("Pause", "Resign", "Yes")
    sitting.until(lambda: sitting.screen == "NetworkEnd")
    assert sitting.scene.verdict() == "Blue wins"
    sitting.click("Rematch")
    sitting.until(lambda: peer.request)
    assert sitting.screen == "NetworkEnd"
    peer.agree(peer.request)
    sitting.until(lambda: sitting.screen == "NetworkMatch" and sitting.scene.driver.person_to_move)
    Mouse(sitting).step("0")
    sitting.until(lambda: peer.match.moves == ["0"])


def test_a_throw_waits_for_the_other_side(online, room):
    sitting, peer = hosting(online, room, "animal-soccer", options={"animals": 3})
    scene = sitting.scene
    while scene.match.state.player != CHANCE or not scene.driver.person_to_move:
        if scene.driver.person_to_move:
            scene.driver.play(scene.match.state.moves()[0])
        elif peer.our_move:
            peer.play("roll" if peer.match.state.player == CHANCE else peer.match.state.moves()[0])
        sitting.frames()
    away, count = room.parties.pop(), len(scene.match.moves)
    sitting.key(pygame.K_RETURN)
    assert scene.note().heading == "Shaking the die" and len(scene.match.moves) == count
    room.add(away)
    sitting.until(lambda: len(peer.match.moves) == len(scene.board.states) - 1 == count + 1)


def test_continue_returns_to_a_network_match_and_not_to_a_hot_seat(online, room, home, monkeypatch):
    monkeypatch.setattr(network_match, "_BLINK_SECONDS", 0)
    sitting, peer = hosting(online, room, port=free_port())
    guest = room.parties[-1]
    Mouse(sitting).step("0")
    sitting.until(lambda: peer.our_move and not peer._greeting)
    sitting.choose("Pause", "Main menu")
    sitting.until(lambda: peer.they_left)
    peer.play("2")
    guest.scribe.wait()
    max(home.glob("matches/unfinished/*")).unlink()  # the guest's, which would be on its own machine
    sitting.choose("Play", "Back", "Continue")
    sitting.until(lambda: sitting.scene.match.moves == ["0", "2"])
    assert record_of(sitting.scene.party) == record_of(guest)
    room.kill(guest)
    sitting.until(lambda: "Bo is not connected" in sitting.scene.note().sentence)
