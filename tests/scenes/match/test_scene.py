"""The match screen, through real events."""

import psutil
import pygame

from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of
from tests.support.pseudo_language import KEY_NAMES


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
    driver.press(pad, pygame.CONTROLLER_BUTTON_B)
    driver.key(pygame.K_z, mod=pygame.KMOD_LCTRL)
    driver.click("Undo")
    assert match.moves == ["0"]
    driver.press(pad, pygame.CONTROLLER_BUTTON_Y)
    driver.key(pygame.K_r)
    driver.click("Redo")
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
    driver.until(lambda: driver.scene.controller.suggestions)
    assert "turn" in driver.scene.note().sentence or "prefers" in driver.scene.note().sentence
    driver.look()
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
    for sign in "025676":
        driver.post(pygame.KEYDOWN, key=ord(sign), unicode=sign)
    driver.frames(1)
    assert driver.scene.match.moves == list("025676") and driver.scene.board.busy


def test_no_text_of_a_match_escapes_translation(arcade, pseudo_language):
    driver = arcade(match_of(moves="00000"))
    first, second = driver.plug(), driver.plug()
    driver.context.settings.confirm_moves = True
    driver.flick(first, 0, -1)
    driver.press(second, pygame.CONTROLLER_BUTTON_A)
    driver.press(first, pygame.CONTROLLER_BUTTON_A)
    first.unplug()
    driver.until(lambda: driver.screen == "Pause")
    driver.choose(
        "Resign", "Yes", "Undo", "Undo", "Hint", "Rules", "next", "next", "Close", "Pause", "Resume"
    )
    driver.context.settings.confirm_moves = False
    driver.click("Redo")
    Mouse(driver).step("0")
    driver.until(lambda: driver.screen == "Result")
    driver.wait(1)
    assert pseudo_language.escaped(*KEY_NAMES) == []
