"""Whole visits, through real events."""

import gc
import weakref
from random import Random

import psutil
import pygame
import pytest

from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.input_drivers import HANDS, Keys, Mouse, Stick
from tests.support.matches import match_of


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


@pytest.mark.parametrize("kind", HANDS)
def test_launch_to_rematch_on_one_device(arcade, kind):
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
    assert [seat.kind for seat in driver.scene.match.seats] == ["easy", "human"]
    hand.pause()
    for name, screen in (("Rules", "Rules"), ("Close", "Pause"), ("Resign", "Confirm"), ("Yes", "Result")):
        hand.choose(name)
        assert driver.screen == screen
    assert driver.scene.outcome.reason == "Red resigned."
    driver.wait(1)
    hand.choose("Menu")
    hand.choose("Quit")
    assert not driver.app.manager.running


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


def test_two_pads_each_play_their_own_seat_and_keep_it_in_the_rematch(arcade):
    driver = arcade(match_of())
    blue, red, match = Stick(driver), Stick(driver), driver.scene.match
    blue.step("4")
    red.step("4")
    red.step("4")
    assert match.moves == ["4", "4"] and "not Blue’s pad" in driver.scene.note().sentence
    for hand in (blue, blue, red, blue, red):
        hand.step("4")
    driver.wait(3)
    red.choose("Rematch")
    blue.step("0")
    red.step("1")
    assert match.outcome.winner == 1 and driver.scene.match.moves == ["1"]


def test_two_people_can_pass_one_pad(arcade):
    driver = arcade(match_of())
    hand = Stick(driver)
    for move in "123":
        hand.step(move)
    assert driver.scene.match.moves == list("123")


def test_a_pad_unplugged_in_mid_turn_pauses_and_takes_its_seat_again(arcade):
    driver = arcade(match_of())
    blue, red, match = Stick(driver), Stick(driver), driver.scene.match
    for hand, move in ((blue, "0"), (red, "2"), (blue, "5")):
        hand.step(move)
    blue.pad.unplug()
    driver.frames(2)
    assert driver.screen == "Pause" and "Blue’s pad is unplugged" in driver.scene.message()
    blue = Stick(driver)
    assert driver.scene.message() == "Blue’s pad is back."
    blue.choose("Resume")
    for hand, move in ((red, "4"), (blue, "6"), (red, "6")):
        hand.step(move)
    assert match.moves == list("02566")


def test_undo_and_redo_by_button_key_and_pad(arcade):
    driver = arcade(match_of(moves="0256"))
    pad, match = driver.plug(), driver.scene.match
    driver.click("Undo")
    driver.key(pygame.K_z, mod=pygame.KMOD_LCTRL)
    driver.press(pad, pygame.CONTROLLER_BUTTON_B)
    assert match.moves == ["0"]
    driver.click("Redo")
    driver.key(pygame.K_r)
    driver.press(pad, pygame.CONTROLLER_BUTTON_Y)
    assert match.moves == list("0256")


def test_a_lost_match_can_be_taken_back(arcade):
    driver = arcade(match_of(moves="00000"))
    Mouse(driver).step("0")
    driver.wait(3)
    driver.click("Undo")
    Mouse(driver).step("3")
    assert driver.scene.match.moves == list("000003")


def test_a_hint_is_played_by_confirming_each_step(arcade):
    driver = arcade(match_of(moves="44443"))
    match = driver.scene.match
    driver.key(pygame.K_h)
    driver.until(lambda: "green arrows" in driver.scene.note().sentence)
    mover = match.state.player
    while match.state.player == mover and not match.outcome:
        count = len(match.moves)
        Keys(driver).confirm()
        assert len(match.moves) == count + 1


def test_undo_and_pause_do_not_wait_for_the_cpu_and_its_stale_turn_is_dropped(arcade):
    driver = arcade(match_of("large", ("human", "hard")))
    match = driver.scene.match
    driver.type("0")
    assert driver.context.worker.thinking
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "Pause"
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_u)
    assert match.moves == [] and not driver.context.worker.thinking
    driver.type("2")
    psutil.Process(driver.context.worker.pid).kill()
    driver.until(lambda: driver.scene.controller.person_to_move)
    assert match.moves[0] == "2" and len(match.turns) == 2


def test_no_press_is_lost_to_an_animation(arcade):
    driver = arcade(match_of())
    for sign in "025667":
        driver.post(pygame.KEYDOWN, key=ord(sign), unicode=sign)
    driver.frames(1)
    assert driver.scene.match.moves == list("025667") and driver.scene.board.busy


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
