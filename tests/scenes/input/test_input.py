"""Devices, and the traps in SDL's handling of them."""

import pygame
import pytest

from scenes.graphics.window import Window
from scenes.input.actions import KEYS
from scenes.input.directions import Cross
from scenes.input.directions import Stick as StickReader
from tests.support.input_drivers import Keys, Stick
from tests.support.matches import match_of


def test_a_diagonal_survives_uneven_presses_and_releases():
    arrows = Cross(KEYS)
    assert arrows.press(0, now=1.0).direction == 0
    assert arrows.press(6, now=1.2).direction == 7
    arrows.lift(0, now=1.3)
    assert arrows.due(now=9) == []
    arrows.lift(6, now=1.4)
    assert arrows.press(4, now=1.45).direction == 5
    arrows.lift(4, now=1.5)
    assert arrows.press(2, now=2).direction == 2


def test_a_held_direction_repeats():
    arrows = Cross(KEYS)
    arrows.press(4, now=0)
    assert [len(arrows.due(now)) for now in (0.2, 0.4, 0.41, 0.5)] == [0, 1, 0, 1]


def test_a_stick_ignores_drift_and_trembling_and_its_spring_back():
    stick, aims = StickReader(KEYS), []
    for stick.tilt in ([0.2, 0.2], [0.7, -0.7], [0.9, -0.35], [0.45, 0], [0, 0], [-0.9, 0]):
        aims += [action.direction for action in stick.read(0, dead_zone=0.35)]
    assert aims == [1, 6]


def test_letters_and_the_number_pad_step_at_once_by_their_place(arcade):
    sitting = arcade(match_of())
    sitting.key(pygame.K_a, scancode=pygame.KSCAN_Q)  # as on a French keyboard
    sitting.key(pygame.K_KP_6, scancode=pygame.KSCAN_KP_6, text="6")
    assert sitting.scene.match.moves == ["5", "0"]


def test_shoulder_buttons_cycle_through_the_legal_moves_only(arcade):
    sitting = arcade(match_of(moves="2222"))
    pad, aims = sitting.plug(), []
    for _ in range(3):
        sitting.press(pad, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        aims.append(sitting.scene.board.aim)
    assert aims == [5, 7, 5]


def test_a_mapped_pad_s_press_counts_once(arcade):
    sitting = arcade(match_of())
    Stick(sitting).confirm()
    sitting.key(pygame.K_ESCAPE)
    sitting.click("Main menu")
    Stick(sitting).confirm()
    assert sitting.screen == "Select"


def test_a_pad_plugged_in_before_launch_works(arcade):
    pad = arcade().plug()
    pygame.event.clear()
    sitting = arcade()
    sitting.press(pad, pygame.CONTROLLER_BUTTON_A)
    assert sitting.screen == "Select"


def test_pads_come_and_go_in_any_order(arcade):
    sitting = arcade(match_of())
    idle, player = Stick(sitting), Stick(sitting)
    player.step("0")
    idle.pad.unplug()
    sitting.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=999)
    sitting.post(pygame.CONTROLLERDEVICEADDED, device_index=0)
    sitting.post(pygame.JOYDEVICEADDED, device_index=7)
    sitting.post(pygame.CONTROLLERBUTTONDOWN, instance_id=999, button=0)
    player.step("1")
    assert sitting.scene.match.moves == ["0", "1"]
    player.pad.unplug()
    sitting.frames(2)
    Keys(sitting).choose("Resume")
    Keys(sitting).step("2")
    assert sitting.scene.match.moves == ["0", "1", "2"]


def test_the_mouse_is_read_in_real_pixels_on_a_high_dpi_screen(arcade, monkeypatch):
    monkeypatch.setattr(Window, "pixels_per_point", 2.0)
    sitting = arcade(match_of())
    geometry = sitting.scene.board.geometry
    sitting.click(geometry.place((1, 1)) / 2)
    assert sitting.scene.match.moves == ["1"]
    sitting.click(pygame.Vector2(sitting.control("Pause").area.center) / 2)
    assert sitting.screen == "Pause"


def test_a_stalled_frame_does_not_swallow_an_animation(arcade):
    sitting = arcade(match_of())
    sitting.scene.driver.play("0")
    sitting.frames(1, seconds=30)
    assert sitting.scene.board.busy


@pytest.mark.parametrize("event", [pygame.QUIT, pygame.WINDOWCLOSE])
def test_closing_the_window_quits(arcade, event):
    sitting = arcade()
    sitting.post(event)
    sitting.frames()
    assert not sitting.app.manager.running
