"""The clock and Restart on the match screen."""

import pygame
import pytest

from game.match.clock import Clock
from game.records import archive
from scenes.sound.speaker import Speaker
from tests.support.held_worker import HeldWorker
from tests.support.input_drivers import Stick
from tests.support.matches import match_of

SMALL = (960, 540)


def timed(seconds, **keywords):
    match = match_of(**keywords)
    match.clock = Clock.of(seconds)
    return match


def saved(driver):
    driver.context.writer.wait()
    return [entry.match() for entry in archive.unfinished()]


def test_the_clock_stops_for_an_animation_and_a_pause_and_is_saved_then(arcade):
    driver = arcade(match := timed(60), size=SMALL)
    driver.wait(1)
    driver.scene.controller.play("0")
    while not driver.scene.controller.at_rest:
        assert match.clock.left == (pytest.approx(59), 60)
        driver.frames(1, 0.05)
    driver.wait(0.5)
    assert saved(driver)[0].clock.left[1] == 60 > match.clock.left[1]
    driver.key(pygame.K_ESCAPE)
    paused = match.clock
    driver.wait(0.5)
    assert saved(driver)[0].clock == match.clock == paused
    driver.click("Resume")
    driver.wait(0.5)
    driver.app.manager.close_window()
    assert saved(driver)[0].clock == match.clock != paused


def test_undo_and_redo_buy_no_time(arcade):
    driver = arcade(match := timed(60, moves="01"), size=SMALL)
    for change in (driver.scene.controller.undo, driver.scene.controller.redo) * 2:
        change()
        driver.frames(5, 0.05)
    assert sum(match.clock.left) == pytest.approx(119, abs=0.01)


def test_the_last_seconds_tick_and_then_the_match_is_lost(arcade, monkeypatch):
    driver, heard = arcade(timed(3), size=SMALL, instant=True), []
    monkeypatch.setattr(Speaker, "play", lambda _, name, take=0: heard.append(name))
    driver.until(lambda: driver.screen == "Result")
    assert driver.scene.outcome.reason == "Blue ran out of time." and heard.count("tick") == 2
    assert not driver.find("Undo")


def test_a_cpu_is_charged_for_thinking_but_not_for_compiling_or_a_stalled_machine(arcade, monkeypatch):
    monkeypatch.setattr("scenes.framework.context.cpu_worker.Worker", HeldWorker)
    driver = arcade(match := timed(30, seats=("hard", "human")), size=SMALL)
    driver.context.worker._preparing = True
    driver.wait(0.3)
    assert match.clock.left[0] == 30
    driver.context.worker._preparing = False
    driver.wait(1)
    assert match.clock.left[0] == 30 - driver.context.worker.job.seconds == 29.5


def test_the_set_up_screen_remembers_a_clock_for_each_game(arcade):
    driver = arcade(size=SMALL, instant=True)
    driver.choose("Play", "Paper Soccer", "Clock more", "Clock more", "Start")
    assert driver.scene.match.clock.seconds == 120
    driver.context.writer.retry()
    assert type(driver.context.preferences)().choices.clocks == {"paper-soccer": 120}


def test_restart_asks_only_if_there_are_moves_and_leaves_one_save(arcade):
    driver = arcade(first := timed(60, moves="01"), size=SMALL, instant=True)
    driver.choose("Pause", "Restart", "No")
    assert saved(driver)[0].moves == ["0", "1"]
    driver.choose("Restart", "Yes")
    second = driver.scene.match
    assert [match.moves for match in saved(driver)] == [[]] and second.seed != first.seed
    driver.choose("Pause", "Restart")
    assert driver.screen == "Match" and driver.scene.match is not second and len(saved(driver)) == 1


def test_restart_needs_the_other_pad_and_keeps_the_seats(arcade):
    driver = arcade(match_of(), size=SMALL, instant=True)
    blue, red = Stick(driver), Stick(driver)
    blue.step("0")
    red.step("1")
    pads = dict(driver.scene.seating.pads)
    blue.pause()
    blue.choose("Restart")
    driver.press(blue.pad, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.press(blue.pad, pygame.CONTROLLER_BUTTON_A)
    assert driver.screen == "Confirm"
    red.choose("Yes")
    assert not driver.scene.match.moves and driver.scene.seating.pads == pads and len(pads) == 2


def test_a_network_match_has_no_restart_and_no_clock(arcade):
    match = timed(60)
    match.remote = 1
    driver = arcade(match, size=SMALL, instant=True)
    driver.choose("Pause")
    assert driver.find("Resign") and not driver.find("Restart") and match.clock == Clock.of(60)
