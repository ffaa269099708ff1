"""From the title to a match."""

import pygame


def test_the_last_set_up_is_three_presses_from_launch(arcade):
    first = arcade()
    for name in ("Play", "Paper Soccer", "level xr", "Width more", "Red (second) more", "Start"):
        first.click(name)
    second = arcade()
    for _ in range(3):
        second.key(pygame.K_RETURN)
    match = second.scene.match
    assert (match.level.name, match.level.width, match.seats[1].kind) == ("xrSoccer", 16, "normal")


def test_an_option_that_does_not_fit_says_why(arcade):
    driver = arcade()
    for name in ("Play", "Paper Soccer", "level moved-goals", "Width less", "Width less"):
        driver.click(name)
    assert "must fit" in driver.scene.complaint and driver.scene.setup.level.width == 8
