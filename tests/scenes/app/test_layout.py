"""Every screen fits its window and its words."""

import pygame
import pytest

from game.registry import GAMES
from game.storage.levels import list_levels
from scenes.graphics.redraw import SETTLING_SECONDS
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.pseudo_language import KEY_NAMES
from tests.support.stale_pictures import RestingDriver
from tests.support.tour import SCREENS, check_layout, tour


@pytest.mark.parametrize(("theme", "hand"), [("pencil", Keys), ("chalkboard", Stick), ("neon", Mouse)])
def test_every_screen_is_reached_fits_with_larger_text_and_rests(arcade, no_text_is_cut, theme, hand):
    driver, seen = arcade(driver=RestingDriver, size=(960, 540), instant=True), set()
    for screen in tour(driver, hand(driver), theme, larger_text=True):
        if screen not in seen:
            seen.add(screen)
            driver.wait(SETTLING_SECONDS + 0.15)
    assert len(seen) == SCREENS and len(driver.skipped) > SCREENS / 2


@pytest.mark.parametrize("size", [(1000, 1400), (2560, 1080), (3840, 2160)])
def test_every_screen_fits_every_window(arcade, no_text_is_cut, size):
    driver = arcade(size=size, instant=True)
    for name in ("Play", "Paper Soccer", "Start", "Rules", "Close", "Pause", "Resign", "Yes", "Menu"):
        check_layout(driver)
        driver.click(name)
    assert driver.screen == "Title"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_s_words_fit(arcade, no_text_is_cut, game):
    driver = arcade(size=(960, 540), instant=True)
    driver.choose("Play", game.title)
    for _ in list_levels(game).levels:
        check_layout(driver)
        driver.key(pygame.K_TAB)
    for name in ("Start", "Pause", "Rules", "Turn the page"):
        driver.click(name)
        check_layout(driver)


@pytest.mark.parametrize("hand", [Mouse, Stick])
def test_no_text_of_any_screen_escapes_translation(arcade, monkeypatch, pseudo_language, hand):
    monkeypatch.setattr("scenes.settings.about.AboutScene._write_path", lambda *_: None)  # not words
    driver = arcade(size=(960, 540), instant=True)
    driver.context.preferences.choices.name = "Я"  # in place of a made-up name
    assert len(set(tour(driver, hand(driver), "pencil"))) == SCREENS
    assert pseudo_language.escaped(*KEY_NAMES, "PlayOK", "English") == []
