"""Whole visits, through real events."""

import gc
import weakref
from random import Random

import pygame
import pytest

from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.input_drivers import INPUT_DRIVERS


def play_out(driver, hand):
    match, random = driver.scene.match, Random(2)
    while True:
        driver.until(lambda: driver.screen == "Result" or driver.scene.controller.person_to_move)
        if driver.screen == "Result":
            return match
        for move in take_turn(match.game, match.state, "normal", Deadline(0.05), random):
            count = len(match.moves)
            hand.step(move)
            assert match.moves[count] == move


@pytest.mark.parametrize("kind", INPUT_DRIVERS)
def test_launch_to_rematch_on_one_device(arcade, steady_clock, kind):
    driver = arcade(size=(960, 540))
    hand = kind(driver)
    for name in ("Play", "Paper Soccer", "level small"):
        hand.choose(name)
    hand.increase("Dead end")
    hand.choose("Start")
    match = play_out(driver, hand)
    assert (match.level.name, match.level.blocked) == ("Small", "draw")
    driver.wait(1)
    hand.choose("Rematch")
    assert [seat.kind for seat in driver.scene.match.seats] == ["rank1", "human"]
    hand.pause()
    for name, screen in (("Rules", "Rules"), ("Close", "Pause"), ("Resign", "Confirm"), ("Yes", "Result")):
        hand.choose(name)
        assert driver.screen == screen
    assert driver.scene.outcome.reason == "Red resigned."
    driver.wait(1)
    hand.choose("Menu")
    hand.choose("Quit")
    assert not driver.app.manager.running


def test_a_closed_screen_gives_its_memory_back_at_once(arcade):
    driver = arcade(instant=True)
    gc.disable()
    try:
        driver.click("Settings")
        closed = weakref.ref(driver.scene)
        driver.key(pygame.K_ESCAPE)
        assert driver.screen == "Title" and closed() is None
    finally:
        gc.enable()
