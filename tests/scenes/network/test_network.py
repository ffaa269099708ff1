"""The network screens, against a peer without a window."""

import secrets

import psutil
import pygame
import pytest

from game.core.state import CHANCE
from game.net.host import FIRST_PENALTY
from game.net.lobby import Lobby, NearbyPlayer
from game.net.messages import Beacon
from tests.support.grid_drivers import place_of, play_with
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.net_fixtures import LOOPBACK, NAMES, free_port, hosting, record_of
from tests.support.pseudo_language import KEY_NAMES, respelt

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


def sounds(driver):
    heard = []
    driver.context.speaker.play = lambda name, take=0: heard.append(name)
    return heard


def sockets():
    return psutil.Process().net_connections("inet")


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_listed_host_is_joined_and_played_with_one_device(online, room, hand):
    lobby = room.add(Lobby(secrets.token_hex(4)))
    lobby.peer = host = room.host(first="guest")
    driver = online(instant=True)
    hand = hand(driver)
    hand.choose("Network")
    driver.until(lambda: driver.find(f"Join {lobby._id}"))
    chat = driver.scene.lobby.chat
    chat.receive("Cy", "Anyone?")
    assert ("T", "chat: 1 new") in driver.scene.shown_legend["keys"]
    hand.choose("Phrases")
    hand.choose("Hello!")
    assert not chat.unread
    name = driver.scene.lobby.name
    driver.until(lambda: (name, "Hello!", False) in lobby.chat.remarks)
    hand.choose(f"Join {lobby._id}")
    driver.until(lambda: driver.screen == "Briefing" and host.session.guest_choosing)
    hand.choose("Ready")
    assert not driver.scene.match.moves
    hand.step("0")
    driver.until(lambda: host.session.match.moves == ["0"])
    hand.pause()
    hand.choose("Lobby")
    driver.until(lambda: host.session.they_left)
    assert driver.screen == "Lobby"


def test_a_move_from_the_ring_is_sent_and_closing_it_asks_for_nothing(online, room):
    driver, theirs = hosting(online, room, "paper-grid", level="skirmish", first="host")
    driver.click(place_of(driver, "a1"))
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "NetworkMatch"
    play_with(Mouse(driver), "plant@a1")
    driver.until(lambda: theirs.match.moves == ["plant@a1"])
    driver.click(place_of(driver, "i1"))
    assert not driver.scene.board.controls.ring


def test_hosting_from_the_lobby_and_leaving_closes_everything(online, room):
    taken, port = room.host().port, free_port()
    driver, before = online(instant=True), sockets()
    driver.choose("Network", "Your name")
    driver.write("<b>Cy")
    lobby = driver.scene.lobby
    driver.choose("Host a match", "Paper Grid", "Goes first more", "Password")
    driver.write("a b")
    driver.click("Port")
    driver.write("99999")
    assert driver.screen == "Text" and "from 1 to 65535" in driver.context.toast.words
    driver.choose("Cancel", "Port")
    driver.write(str(taken))
    driver.click("Start")
    assert driver.scene.complaint == f"Port {taken} is in use; choose another."
    driver.click("Port")
    driver.write(str(port))
    driver.click("Start")
    assert driver.screen == "Waiting"
    guest = room.guest(port, "a b")
    driver.until(lambda: driver.screen == "NetworkMatch" and guest.session)
    assert [seat.name for seat in guest.session.match.seats] == ["Bo", "<b>Cy"]
    room.kill(guest)
    driver.choose("Pause", "Lobby", "Back")
    lobby.discovery.thread.join()
    assert driver.screen == "Title" and set(sockets()) <= set(before)


def test_a_typed_address_with_its_mistakes(online, room):
    host, driver = room.host(password="right"), online(instant=True)
    driver.choose("Network", "Join an address")
    driver.write(f"{LOOPBACK}:{free_port()}")
    room.pace = 0.5
    driver.until(lambda: driver.screen == "Choice")
    room.pace = 0
    assert driver.scene.words.startswith("Nobody is hosting")
    driver.choose("Close", "Join an address")
    driver.write(f"localhost:{host.port}")
    for password, message in (("wrong", "That game needs a password."), ("right", "The password is wrong.")):
        driver.until(lambda message=message: driver.context.toast.words == message)
        room.now += FIRST_PENALTY
        driver.write(password)
    driver.until(lambda: driver.screen == "Briefing")
    driver.click("Ready")
    assert driver.scene.note().heading == "Ada’s turn"


def test_turns_ring_and_chat_arrives_and_there_are_no_hints(online, room):
    driver, peer = hosting(online, room, first="guest")
    heard = sounds(driver)
    Keys(driver).step("0")
    assert not driver.scene.match.moves
    peer.play("0")
    driver.until(lambda: "your turn" in heard)
    driver.key(pygame.K_h)
    assert driver.screen == "Chat" and not driver.context.worker.thinking
    driver.click("Write…")
    peer.say("<img src=x> " + "W" * 100)
    driver.until(lambda: "chat" in heard)
    driver.write("hello")
    driver.until(lambda: ("Ada", "hello", False) in peer.chat.remarks)
    assert heard.count("your turn") == 1


@pytest.mark.parametrize("own_text", [True, False], ids=["with the key's own text", "without"])
def test_typing_after_t_writes(online, room, own_text):
    driver, peer = hosting(online, room)
    Mouse(driver).step("0")
    for number, char in enumerate("tthat is good luck dad"):
        driver.post(pygame.KEYDOWN, key=ord(char), mod=0, scancode=0, unicode=char)
        if number or own_text:
            driver.post(pygame.TEXTINPUT, text=char)
        driver.post(pygame.KEYUP, key=ord(char), mod=0, scancode=0)
    driver.key(pygame.K_RETURN)
    driver.until(lambda: peer.chat.remarks)
    assert list(peer.chat.remarks) == [("Ada", "that is good luck dad", False)]
    assert driver.screen == "NetworkMatch" and not peer.requests.theirs and peer.match.moves == ["0"]


def test_presses_meant_for_the_board_answer_no_request(online, room):
    driver, peer = hosting(online, room, instant=False, first="guest")
    peer.play("0")
    peer.requests.ask("undo")
    driver.until(lambda: driver.screen == "Request")
    for key in (pygame.K_DOWN, pygame.K_RETURN) * 2:
        driver.key(key)
    assert driver.screen == "Request" and driver.scene.focus.current.key == "choice 0"
    Keys(driver).choose("Yes")
    driver.until(lambda: peer.match.moves == [])


def test_undo_resigning_and_a_rematch_go_by_consent(online, room):
    driver, peer = hosting(online, room, first="guest")

    def answer_an_undo(answer):
        peer.requests.ask("undo")
        driver.until(lambda: driver.screen == "Request")
        driver.click(answer)
        driver.until(lambda: not peer.requests.ours)

    peer.play("0")
    answer_an_undo("No")
    Mouse(driver).step("2")
    driver.until(lambda: peer.match.moves == ["0", "2"])
    answer_an_undo("Yes")
    driver.until(lambda: len(driver.scene.board.states) == 1)
    driver.choose("Pause", "Resign", "Yes")
    driver.until(lambda: driver.screen == "NetworkResult")
    assert driver.scene.verdict() == "Blue wins"
    driver.click("Rematch")
    driver.until(lambda: peer.requests.theirs)
    assert driver.screen == "NetworkResult"
    peer.requests.agree(peer.requests.theirs)
    driver.until(lambda: driver.screen == "NetworkMatch" and driver.scene.controller.person_to_move)
    Mouse(driver).step("0")
    driver.until(lambda: peer.match.moves == ["0"])


def test_the_page_after_a_match_shows_and_grants_the_other_sides_wish_for_a_rematch(online, room):
    driver, peer = hosting(online, room)
    peer.requests.ask("resign")
    driver.until(lambda: driver.screen == "NetworkResult")
    driver.choose("Next", "Chat", "Close")
    peer.requests.ask("rematch")
    driver.until(lambda: "wants a rematch" in str(driver.control("rematch").label))
    assert driver.screen == "NetworkAfter" and "winner" in driver.context.progress.player.stickers
    driver.click("rematch")
    driver.until(lambda: driver.screen == "NetworkMatch")
    assert driver.scene.match.series[driver.scene.match.people[0]] == 1


def test_a_throw_waits_for_the_other_side(online, room):
    driver, peer = hosting(online, room, "animal-soccer", options={"animals": 3})
    scene = driver.scene
    while scene.match.state.player != CHANCE or not scene.controller.person_to_move:
        if scene.controller.person_to_move:
            scene.controller.play(scene.match.state.moves()[0])
        elif peer.our_move:
            peer.play("roll" if peer.match.state.player == CHANCE else peer.match.state.moves()[0])
        driver.frames()
    away, count = room.peers.pop(), len(scene.match.moves)
    driver.key(pygame.K_RETURN)
    assert scene.note().heading == "Shaking the die" and len(scene.match.moves) == count
    room.add(away)
    driver.until(lambda: len(peer.match.moves) == len(scene.board.states) - 1 == count + 1)


def test_continue_returns_to_a_network_match_and_not_to_a_hot_seat(online, room, home):
    driver, peer = hosting(online, room, port=free_port())
    guest = room.peers[-1]
    Mouse(driver).step("0")
    driver.until(lambda: peer.our_move and peer.all_sent)
    driver.choose("Pause", "Main menu")
    driver.until(lambda: peer.they_left)
    peer.play("2")
    guest.writer.wait()
    max(home.glob("matches/unfinished/*")).unlink()  # the guest's, which would be on its own machine
    driver.choose("Play", "Back", "Continue")
    driver.until(lambda: driver.scene.match.moves == ["0", "2"])
    assert record_of(driver.scene.peer) == record_of(guest)
    room.kill(guest)
    room.pace = 0.1
    driver.until(lambda: "Bo is not connected" in driver.scene.note().sentence)


def test_the_lobby_and_its_dialogs_are_translated(online, room, pseudo_language, monkeypatch):
    monkeypatch.setattr(Lobby, "tick", lambda _: None)  # other tests' lobbies stay out of the list
    driver = online(size=(960, 540), instant=True)
    driver.context.preferences.choices.name = "Bo"
    driver.click("Network")
    lobby, host = driver.scene.lobby, room.host(password="1")
    for lobby.other_version_seen, lobby._problem in ((True, ""), (False, "?"), (False, "")):
        driver.frames(2)
    for state in ("hosting", "playing", "waiting"):
        for game in ("paper-grid", ""):
            beacon = Beacon(1, state + game, "Ada", state, game, host.port)
            lobby.neighbours[beacon.id] = NearbyPlayer(beacon, (LOOPBACK, 1))
    driver.frames(2)
    driver.choose("More", "More", "Your name", "Cancel", "Phrases", "Hello!", "Join hosting")
    driver.until(lambda: driver.screen == "Text")
    driver.write("2")
    driver.until(lambda: driver.context.toast.words.startswith(respelt("The password is wrong")))
    driver.choose("Cancel", "Join an address")
    driver.write("? ?")
    driver.choose("Cancel", "Join an address")
    driver.write(f"{LOOPBACK}:{free_port()}")
    room.pace = 0.5
    driver.until(lambda: driver.screen == "Choice")
    driver.choose("Close", "Host a match", "Paper Soccer", "Goes first more", "Goes first more", "Password")
    driver.choose("Cancel", "Port")
    driver.write(str(free_port()))
    driver.click("Start")
    lobby._problem = "?"
    driver.frames(2)
    assert driver.screen == "Waiting"
    assert pseudo_language.escaped(*KEY_NAMES, *NAMES, "Connection|refused") == []


def test_a_network_match_is_translated(online, room, pseudo_language):
    driver, peer = hosting(online, room, first="guest")
    session = driver.scene.session

    def shown(english):
        driver.until(lambda: any(respelt(english) in line for line in pseudo_language.drawn))

    peer.say("Good luck!")
    shown("Good luck!")
    peer.play("0")
    peer.requests.ask("undo")
    driver.until(lambda: driver.screen == "Request")
    driver.click("No")
    Keys(driver).step("2")
    driver.until(lambda: peer.our_move)
    driver.click("Undo")
    driver.until(lambda: peer.requests.theirs)
    peer.requests.decline(peer.requests.theirs)
    shown("says no")
    peer.requests.ask("resign")
    driver.until(lambda: driver.screen == "NetworkResult")
    peer.requests.ask("rematch")
    driver.until(lambda: driver.screen == "Request")
    driver.click("Yes")
    driver.until(lambda: driver.screen == "NetworkMatch" and not peer.match.outcome)
    room.peers[-1].close()
    room.pace = 0.1
    shown("saved")
    session.requests.ask("resign")
    driver.frames(2)
    assert pseudo_language.escaped(*KEY_NAMES, *NAMES, "QWE AD ZXC") == []
