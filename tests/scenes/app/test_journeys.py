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


def play_out(sitting, hand):
    match, random = sitting.scene.match, Random(2)
    while True:
        sitting.until(lambda: sitting.screen == "End" or sitting.scene.driver.person_to_move)
        if sitting.screen == "End":
            return match
        for move in take_turn(match.game, match.state, "normal", Deadline(0.05), random):
            count = len(match.moves)
            hand.step(move)
            assert match.moves[count] == move


@pytest.mark.parametrize("kind", HANDS)
def test_launch_to_rematch_on_one_device(arcade, kind):
    sitting = arcade(size=(960, 540))
    hand = kind(sitting)
    for name in ("Play", "Paper Soccer", "level small"):
        hand.choose(name)
    hand.increase("Dead end")
    hand.choose("Start")
    match = play_out(sitting, hand)
    assert (match.level.name, match.level.blocked) == ("Small", "draw")
    sitting.wait(1)
    hand.choose("Rematch")
    assert [seat.kind for seat in sitting.scene.match.seats] == ["easy", "human"]
    hand.pause()
    for name, screen in (("Rules", "Rules"), ("Close", "Pause"), ("Resign", "Question"), ("Yes", "End")):
        hand.choose(name)
        assert sitting.screen == screen
    assert sitting.scene.outcome.reason == "Red resigned."
    sitting.wait(1)
    hand.choose("Menu")
    hand.choose("Quit")
    assert not sitting.app.manager.running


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
    sitting = arcade()
    for name in ("Play", "Paper Soccer", "level moved-goals", "Width less", "Width less"):
        sitting.click(name)
    assert "must fit" in sitting.scene.complaint and sitting.scene.lineup.level.width == 8


def test_two_pads_each_play_their_own_seat_and_keep_it_in_the_rematch(arcade):
    sitting = arcade(match_of())
    blue, red, match = Stick(sitting), Stick(sitting), sitting.scene.match
    blue.step("4")
    red.step("4")
    red.step("4")
    assert match.moves == ["4", "4"] and "not Blue’s pad" in sitting.scene.note().sentence
    for hand in (blue, blue, red, blue, red):
        hand.step("4")
    sitting.wait(3)
    red.choose("Rematch")
    blue.step("0")
    red.step("1")
    assert match.outcome.winner == 1 and sitting.scene.match.moves == ["1"]


def test_two_people_can_pass_one_pad(arcade):
    sitting = arcade(match_of())
    hand = Stick(sitting)
    for move in "123":
        hand.step(move)
    assert sitting.scene.match.moves == list("123")


def test_a_pad_unplugged_in_mid_turn_pauses_and_takes_its_seat_again(arcade):
    sitting = arcade(match_of())
    blue, red, match = Stick(sitting), Stick(sitting), sitting.scene.match
    for hand, move in ((blue, "0"), (red, "2"), (blue, "5")):
        hand.step(move)
    blue.pad.unplug()
    sitting.frames(2)
    assert sitting.screen == "Pause" and "Blue’s pad is unplugged" in sitting.scene.message()
    blue = Stick(sitting)
    assert sitting.scene.message() == "Blue’s pad is back."
    blue.choose("Resume")
    for hand, move in ((red, "4"), (blue, "6"), (red, "6")):
        hand.step(move)
    assert match.moves == list("02566")


def test_undo_and_redo_by_button_key_and_pad(arcade):
    sitting = arcade(match_of(moves="0256"))
    pad, moves = sitting.plug(), sitting.scene.match.moves
    sitting.click("Undo")
    sitting.key(pygame.K_z, mod=pygame.KMOD_LCTRL)
    sitting.press(pad, pygame.CONTROLLER_BUTTON_B)
    assert moves == ["0"]
    sitting.click("Redo")
    sitting.key(pygame.K_r)
    sitting.press(pad, pygame.CONTROLLER_BUTTON_Y)
    assert moves == list("0256")


def test_a_lost_match_can_be_taken_back(arcade):
    sitting = arcade(match_of(moves="00000"))
    Mouse(sitting).step("0")
    sitting.wait(3)
    sitting.click("Undo")
    Mouse(sitting).step("3")
    assert sitting.scene.match.moves == list("000003")


def test_a_hint_is_played_by_confirming_each_step(arcade):
    sitting = arcade(match_of(moves="44443"))
    match = sitting.scene.match
    sitting.key(pygame.K_h)
    sitting.until(lambda: "green arrows" in sitting.scene.note().sentence)
    mover = match.state.player
    while match.state.player == mover and not match.outcome:
        count = len(match.moves)
        Keys(sitting).confirm()
        assert len(match.moves) == count + 1


def test_undo_and_pause_do_not_wait_for_the_cpu_and_its_stale_turn_is_dropped(arcade):
    sitting = arcade(match_of("large", ("human", "hard")))
    match = sitting.scene.match
    sitting.type("0")
    assert sitting.stage.worker.thinking
    sitting.key(pygame.K_ESCAPE)
    assert sitting.screen == "Pause"
    sitting.key(pygame.K_ESCAPE)
    sitting.key(pygame.K_u)
    assert match.moves == [] and not sitting.stage.worker.thinking
    sitting.type("2")
    psutil.Process(sitting.stage.worker.pid).kill()
    sitting.until(lambda: sitting.scene.driver.person_to_move)
    assert match.moves[0] == "2" and len(match.turns) == 2


def test_no_press_is_lost_to_an_animation(arcade):
    sitting = arcade(match_of())
    for sign in "025667":
        sitting.post(pygame.KEYDOWN, key=ord(sign), unicode=sign)
    sitting.frames(1)
    assert sitting.scene.match.moves == list("025667") and sitting.scene.board.busy


def test_a_closed_screen_gives_its_memory_back_at_once(arcade):
    sitting = arcade(instant=True)
    gc.disable()
    try:
        sitting.click("Settings")
        closed = weakref.ref(sitting.scene)
        sitting.key(pygame.K_ESCAPE)
        assert sitting.screen == "Title" and closed() is None
    finally:
        gc.enable()
