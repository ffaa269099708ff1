"""From the title to a match."""

import pygame

from scenes.ui.widgets import Region
from tests.support.held_worker import HeldWorker
from tests.support.input_drivers import Keys


def test_the_last_set_up_is_three_presses_from_launch(arcade):
    first = arcade()
    for name in ("Play", "Paper Soccer", "level xr", "Width more", "Red (second) more", "Start"):
        first.click(name)
    second = arcade()
    for _ in range(3):
        second.key(pygame.K_RETURN)
    match = second.scene.match
    assert (match.level.name, match.level.width, match.seats[1].kind) == ("xrSoccer", 10, "rank2")


def test_an_option_that_does_not_fit_says_why(arcade):
    driver = arcade()
    for name in ("Play", "Paper Soccer", "level moved-goals", "Width less", "Width less"):
        driver.click(name)
    assert "must fit" in driver.scene.complaint and driver.scene.setup.level.width == 8


def test_a_newcomer_starts_on_the_featured_map_and_tabs_lead_to_the_rest(arcade):
    driver = arcade(instant=True)
    driver.choose("Play", "Paper Grid")
    setup = driver.scene.setup
    assert setup.name == "first-strike" and not driver.find("level skirmish")
    assert [str(title) for title in setup.groups] == ["Raids", "Sieges", "Generate"]
    driver.choose("Sieges", "level pillars")
    assert setup.name == "pillars"


def test_down_keeps_out_of_the_form_and_a_second_press_leads_to_start(arcade):
    driver = arcade(instant=True)
    driver.choose("Play", "Paper Soccer")
    hand, scene = Keys(driver), driver.scene
    hand.choose("level xr")
    hand.confirm()
    assert (scene.setup.name, scene.focus.key) == ("xr", "start")
    for card in [control.key for control in scene.focus.controls if control.key.startswith("level ")]:
        for down in (1, -1):
            scene.focus.key = card
            scene.focus.leave((0, down))
            assert not isinstance(scene.focus.current, Region)


def test_start_waits_for_the_trial_and_leaving_cancels_it(arcade):
    driver = arcade(instant=True)
    driver.choose("Play", "Paper Grid", "Generate")
    driver.context.worker = worker = HeldWorker()
    driver.choose("Size less", "Back")
    assert not worker.thinking
    driver.choose("Paper Grid", "Generate", "Size less", "Start", "Size less")
    worker.answer(seed=5)
    driver.frames(3)
    assert driver.screen == "Setup"
    driver.choose("Seed more", "Start")
    assert driver.screen == "Setup"
    worker.answer(seed=77)
    driver.frames(3)
    level, remembered = driver.scene.match.level, driver.context.preferences.choices.setups["paper-grid"]
    assert (level.size, level.seed, remembered.options["seed"]) == (9, 77, 77)
