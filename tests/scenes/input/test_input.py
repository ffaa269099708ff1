"""Devices, and the traps in SDL's handling of them."""

import pygame
import pytest

from scenes.graphics.window import Window
from scenes.input.actions import KEYS
from scenes.input.directions import DirectionButtons
from scenes.input.directions import Stick as StickReader
from tests.support.input_drivers import Keys, Stick
from tests.support.matches import match_of


def test_a_diagonal_survives_uneven_presses_and_releases():
    arrows = DirectionButtons(KEYS)
    assert arrows.press(0, now=1.0).direction == 0
    assert arrows.press(6, now=1.2).direction == 7
    arrows.release_button(0, now=1.3)
    assert arrows.due(now=9) == []
    arrows.release_button(6, now=1.4)
    assert arrows.press(4, now=1.45).direction == 5
    arrows.release_button(4, now=1.5)
    assert arrows.press(2, now=2).direction == 2


def test_a_held_direction_repeats():
    arrows = DirectionButtons(KEYS)
    arrows.press(4, now=0)
    assert [len(arrows.due(now)) for now in (0.2, 0.4, 0.41, 0.5)] == [0, 1, 0, 1]


def test_a_stick_ignores_drift_and_trembling_and_its_spring_back():
    stick, aims = StickReader(KEYS), []
    for stick.tilt in ([0.2, 0.2], [0.7, -0.7], [0.9, -0.35], [0.45, 0], [0, 0], [-0.9, 0]):
        aims += [action.direction for action in stick.read(0, dead_zone=0.35)]
    assert aims == [1, 6]


def test_letters_and_the_number_pad_step_at_once_by_their_place(arcade):
    driver = arcade(match_of())
    driver.key(pygame.K_a, scancode=pygame.KSCAN_Q)  # as on a French keyboard
    driver.key(pygame.K_KP_6, scancode=pygame.KSCAN_KP_6, text="6")
    assert driver.scene.match.moves == ["5", "0"]


def test_shoulder_buttons_cycle_through_the_legal_moves_only(arcade):
    driver = arcade(match_of(moves="2222"))
    pad, aims = driver.plug(), []
    for _ in range(3):
        driver.press(pad, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        aims.append(driver.scene.board.aim)
    assert aims == [5, 7, 5]


def test_a_mapped_pad_s_press_counts_once(arcade):
    driver = arcade(match_of())
    Stick(driver).confirm()
    driver.key(pygame.K_ESCAPE)
    driver.click("Main menu")
    Stick(driver).confirm()
    assert driver.screen == "GameSelect"


def test_a_pad_plugged_in_before_launch_works(arcade):
    pad = arcade().plug()
    pygame.event.clear()
    driver = arcade()
    driver.press(pad, pygame.CONTROLLER_BUTTON_A)
    assert driver.screen == "GameSelect"


def test_pads_come_and_go_in_any_order(arcade):
    driver = arcade(match_of())
    idle, player = Stick(driver), Stick(driver)
    player.step("0")
    idle.pad.unplug()
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=999)
    driver.post(pygame.CONTROLLERDEVICEADDED, device_index=0)
    driver.post(pygame.JOYDEVICEADDED, device_index=7)
    driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=999, button=0)
    player.step("1")
    assert driver.scene.match.moves == ["0", "1"]
    player.pad.unplug()
    driver.frames(2)
    Keys(driver).choose("Resume")
    Keys(driver).step("2")
    assert driver.scene.match.moves == ["0", "1", "2"]


def test_the_mouse_is_read_in_real_pixels_on_a_high_dpi_screen(arcade, monkeypatch):
    monkeypatch.setattr(Window, "pixels_per_point", 2.0)
    driver = arcade(match_of())
    geometry = driver.scene.board.geometry
    driver.click(geometry.place((1, 1)) / 2)
    assert driver.scene.match.moves == ["1"]
    driver.click(pygame.Vector2(driver.control("Pause").area.center) / 2)
    assert driver.screen == "Pause"


def test_a_stalled_frame_does_not_swallow_an_animation(arcade):
    driver = arcade(match_of())
    driver.scene.controller.play("0")
    driver.frames(1, seconds=30)
    assert driver.scene.board.busy


@pytest.mark.parametrize("event", [pygame.QUIT, pygame.WINDOWCLOSE])
def test_closing_the_window_quits(arcade, event):
    driver = arcade()
    driver.post(event)
    driver.frames()
    assert not driver.app.manager.running
