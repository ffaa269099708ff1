"""The sliders, on the settings screen."""

import pygame
import pytest

from game.settings.preferences import Preferences
from tests.support.input_drivers import Keys


@pytest.fixture
def saves(monkeypatch):
    """The music's volume each time the preferences are saved."""
    volumes = []
    monkeypatch.setattr(Preferences, "save", lambda self: volumes.append(self.choices.settings.music))
    return volumes


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080)])
def test_a_drag_is_heard_at_once_and_saved_when_it_ends(arcade, saves, monkeypatch, size):
    driver, heard = arcade(size=size, instant=True), []
    driver.click("Settings")
    monkeypatch.setattr(driver.context, "apply_settings", lambda: heard.append(driver.context.settings.music))
    slider = driver.control("Music volume")
    x, y = slider.knob.rect.center
    driver.drag((x, y), *((left, y + 150) for left in range(x, slider.rect.left - 30, -4)))
    assert heard == [5, 4, 3, 2, 1] and saves == [1] and slider.knob.rect.left == slider.rect.left


def test_a_click_on_the_track_brings_the_knob_there(arcade, saves):
    driver = arcade(instant=True)
    driver.click("Settings")
    track = driver.control("Music volume").rect
    driver.click((track.right - 1, track.centery))
    assert saves == [10]


def test_leaving_during_a_drag_saves_it(arcade, saves):
    driver = arcade(instant=True)
    driver.click("Settings")
    start = driver.control("Music volume").rect.midleft
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "Title" and saves == [1]


def test_keys_step_it_and_it_stops_at_its_end(arcade):
    driver = arcade(instant=True)
    driver.context.settings.dead_zone = 61  # as in a file edited by hand
    driver.choose("Settings", "Pad")
    values = []
    for _ in range(3):
        Keys(driver).increase("Stick dead zone")
        values.append(Preferences().choices.settings.dead_zone)
    assert values == [65, 70, 70]
