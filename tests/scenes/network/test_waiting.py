"""What the screens say while discovery, the disk or a decision is waited for."""

import pytest

from game.net.lobby import ANSWER_SECONDS
from scenes.graphics import text
from tests.support.net_fixtures import free_port, pretend_networks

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
