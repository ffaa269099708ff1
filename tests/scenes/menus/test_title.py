"""The title, on which the games take turns."""

import pytest

from game.registry import GAMES
from scenes.boards import demo, thumbnails
from scenes.boards.registry import board_for
from scenes.menus import showcase
from scenes.menus.title import TitleScene
from tests.support.input_drivers import Keys, Mouse, Stick


def test_the_first_frame_needs_no_board_and_then_every_game_has_its_card_and_its_turn(arcade, monkeypatch):
    made = []
    for module in (demo, thumbnails):
        monkeypatch.setattr(module, "board_for", lambda *args: made.append(args[0].game) or board_for(*args))
    monkeypatch.setattr(showcase, "TURN_SECONDS", 0.9)
    driver, turns = arcade(size=(960, 540)), []
    made.clear()
    title = TitleScene(driver.context)
    title.lay_out(driver.scene.viewport)
    title.update(0)
    title.draw(driver.picture)
    assert not made
    driver.wait(0.7)
    assert made == list(GAMES)
    for _ in range(len(GAMES) + 1):
        turns.append(driver.scene.showcase.game.key)
        driver.wait(0.95)
    assert turns == [*GAMES, next(iter(GAMES))]


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_card_leads_to_its_game_which_is_playing_on_return(arcade, hand):
    driver = arcade(size=(960, 540), instant=True)
    hand(driver).choose("Paper Grid")
    assert driver.screen == "Setup" and driver.scene.setup.level.game == "paper-grid"
    driver.choose("Back")
    driver.frames(2)
    assert driver.scene.showcase.game.key == "paper-grid"
