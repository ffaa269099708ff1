"""What the screens say while discovery, the disk or a decision is waited for."""

import pytest

from game.net import HOST, resume
from game.net.lobby import ANSWER_SECONDS
from game.net.player import Player
from scenes.graphics import text
from scenes.network.match import ABSENCE_SECONDS
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.net_fixtures import NAMES, free_port, full_disks, hosting, pretend_networks
from tests.support.pseudo_language import KEY_NAMES

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


@pytest.fixture
def written(monkeypatch):
    """Every text written since the list was last cleared."""
    texts, write = [], text.write

    def note(theme, surface, words, *rest, **named):
        texts.append(str(words))
        return write(theme, surface, words, *rest, **named)

    monkeypatch.setattr(text, "write", note)
    return texts


def shows(driver, room, written, words):
    written.clear()
    driver.until(lambda: room.tick() or any(words in one for one in written))


def test_the_lobby_and_the_waiting_room_follow_the_network(arcade, room, monkeypatch, written):
    networks = pretend_networks(monkeypatch)
    networks[:] = ["127.0.0.1/8"]
    driver = arcade(size=(960, 540), instant=True)
    driver.context.preferences.choices.port = free_port()
    driver.click("Network")
    assert any("this machine is on no network" in one for one in written)
    networks[:], room.pace = ["10.9.8.1/24"], ANSWER_SECONDS / 10
    shows(driver, room, written, "Anyone nearby who opens this screen")
    shows(driver, room, written, "a firewall is blocking discovery")
    driver.choose("Host a match", "Paper Soccer", "Start")
    networks[:] = ["10.9.7.2/24"]
    shows(driver, room, written, f"10.9.7.2:{driver.scene.host.port}")
    shows(driver, room, written, "discovery is blocked")
    networks[:] = ["127.0.0.1/8"]
    shows(driver, room, written, "You cannot be announced: this machine is on no network")


def test_a_full_disk_is_named_as_why_the_match_waits(online, room, monkeypatch):
    (driver, peer), full = hosting(online, room), full_disks(monkeypatch)
    full.add(HOST)
    Mouse(driver).step("0")
    driver.until(lambda: "cannot be saved, so nothing is sent" in driver.scene.note().sentence)
    assert driver.scene.note().heading.startswith("Waiting") and not peer.match.moves
    full.clear()
    driver.context.writer.retry()
    driver.until(lambda: peer.our_move)
    assert driver.scene.note().heading == "Bo’s turn"
    full.add(HOST)
    peer.play("2")
    driver.until(lambda: driver.scene.session.unsaved)
    scene, driver.context.quit_at_end = driver.scene, True
    room.now += ABSENCE_SECONDS + 1
    driver.frames()
    assert scene.peer.failure == "the match cannot be saved, and so cannot go on"
    assert not driver.app.manager.running


def returning_with(online, room, steps, **offer):
    """The window of a host whose ticket has only so many of a match's two steps, and the guest's session."""
    host, guest = room.pair(port=free_port(), **offer)
    for peer, move in ((host, "0"), (guest, "2")):
        peer.session.play(move)
        room.settle(host, guest)
    room.peers.remove(host := room.restart(host, steps))
    return online(opened=host, instant=True, size=(960, 540)), guest.session


def test_after_a_restart_the_move_is_ours_once_the_other_side_has_answered(online, room):
    driver, peer = returning_with(online, room, steps=2)
    driver.until(lambda: driver.scene.board.interactive)
    Mouse(driver).step("4")
    driver.until(lambda: peer.match.moves == ["0", "2", "4"])


@pytest.mark.parametrize("hand", [Keys, Stick])
def test_lost_steps_are_shown_and_taken_on_the_players_word(online, room, hand):
    driver, peer = returning_with(online, room, steps=0)
    driver.until(lambda: driver.screen == "CatchUp")
    driver.wait(1)
    (hand := hand(driver)).choose("Yes, go on")
    driver.until(lambda: driver.screen == "NetworkMatch" and driver.scene.board.interactive)
    assert len(driver.scene.board.states) == 3
    hand.step("4")
    driver.until(lambda: peer.match.moves == ["0", "2", "4"])


def test_a_cpu_catches_up_unasked_and_plays_on(online, room):
    driver, peer = returning_with(online, room, steps=0, player=Player("Ada", ("easy", "none")))
    driver.until(lambda: peer.match.cursor > 2)
    assert driver.screen == "NetworkMatch" and peer.match.moves[:2] == ["0", "2"]


def test_leaving_takes_none_of_the_lost_steps(online, room, pseudo_language):
    driver, _ = returning_with(online, room, steps=0)
    driver.until(lambda: driver.screen == "CatchUp")
    driver.wait(1)
    assert pseudo_language.escaped(*KEY_NAMES, *NAMES, "QWE AD ZXC") == []
    driver.click("Leave")
    assert driver.screen == "Title" and not any(ticket.steps for _, ticket in resume.list_tickets(HOST))
