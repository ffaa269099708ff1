"""The early end of a network match, against a peer without a window."""

import pytest

from game.net.player import Player
from tests.support.endings import BLUE_WINS, next_move, quick_cpus
from tests.support.net_fixtures import play, record_of

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


@pytest.fixture
def decided(online, room, monkeypatch):
    """Red has lost, and is to move. Returns the window, its peer, and the other peer."""
    quick_cpus(monkeypatch)

    def launch(window_is_red, red="human"):
        host = room.host("paper-grid", "skirmish", first="host")
        guest = room.guest(host.port, player=Player("Bo", (red, "none")))
        room.settle(host, guest)
        play(room, host, guest, *BLUE_WINS)
        ours, theirs = (guest, host) if window_is_red else (host, guest)
        room.peers.remove(ours)
        return online(opened=ours, instant=True, size=(960, 540)), ours, theirs

    return launch


def play_to_the_end(driver, session):
    def moved_or_over():
        if session.our_move:
            session.play(next_move(session.match))
        return session.match.outcome and driver.screen == "NetworkResult"

    driver.until(moved_or_over)


def test_nothing_is_played_until_the_other_side_agrees(decided):
    driver, ours, theirs = decided(window_is_red=True)
    driver.choose("Play it out")
    driver.until(lambda: theirs.session.play_out.they_ask)
    driver.frames(3)
    assert ours.session.match.moves == BLUE_WINS and "You have asked Ada" in driver.scene.note().sentence
    theirs.session.play_out.wish()
    play_to_the_end(driver, theirs.session)
    assert record_of(ours) == record_of(theirs) and ours.session.match.state.outcome.winner == 0


def test_a_request_is_put_to_the_player_and_a_no_stands(decided):
    driver, _, theirs = decided(window_is_red=True)
    theirs.session.play_out.wish()
    driver.until(lambda: driver.screen == "PlayOutRequest")
    driver.choose("No")
    driver.until(lambda: theirs.session.play_out.refused)
    assert driver.screen == "NetworkMatch"


def test_a_cpu_resigns_over_the_network(decided):
    driver, ours, theirs = decided(window_is_red=True, red="easy")
    driver.until(lambda: theirs.session.match.outcome and driver.screen == "NetworkResult")
    assert record_of(ours) == record_of(theirs) and "room" in driver.scene.outcome.reason


def test_the_winner_sees_it_played_out_and_the_resignation_stands(decided):
    driver, ours, theirs = decided(window_is_red=False, red="easy")
    theirs.session.requests.ask("resign")
    driver.until(lambda: driver.screen == "NetworkResult")
    driver.choose("Play it out")
    driver.until(lambda: driver.screen == "NetworkResult")
    assert driver.scene.under.board.state.outcome and ours.session.match.moves == BLUE_WINS
