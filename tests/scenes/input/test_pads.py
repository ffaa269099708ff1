"""Axes that rest off centre, devices that are ignored, and each family's buttons."""

import pygame
import pytest

from game.settings.preferences import Preferences, Settings
from scenes.input.actions import ActionKind
from scenes.input.axis import Axis
from scenes.input.devices import Devices
from tests.support.gamepad import Gamepad
from tests.support.input_drivers import Stick
from tests.support.matches import match_of

A, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START


class Bench:
    """A pad with no screen."""

    def __init__(self, mapped=True, model="", tilt=None):
        pygame.display.init()
        self.devices, self.pad = Devices(Settings(), tuple), Gamepad(mapped, model)
        if tilt:
            self.pad.tilt(*tilt)
        self.at_first = self.wait(0.1)

    def wait(self, seconds):
        """The directions that are aimed meanwhile."""
        actions = []
        for _ in range(round(seconds / 0.05)):
            actions += [action for event in pygame.event.get() for action in self.devices.translate(event)]
            actions += self.devices.held(0.05)
        return [action.direction for action in actions if action.kind is ActionKind.AIM]

    def hold(self, x, y, seconds):
        self.pad.tilt(x, y)
        return self.wait(seconds)


@pytest.fixture
def bench():
    made = []
    yield lambda *args, **kwargs: made.append(Bench(*args, **kwargs)) or made[-1]
    for one in made:
        one.pad.unplug()
        one.devices.close()


@pytest.mark.parametrize(("first", "rest"), [(-1, -1), (0.7, 0.7), (0, -1), (0, 0.7), (-1, 1)])
def test_a_pedal_does_nothing_until_it_is_pressed(bench, first, rest):
    pedal = bench(mapped=False, tilt=(0, first))
    assert pedal.at_first + pedal.wait(1) + pedal.hold(0, rest, 10) == []
    assert pedal.hold(0, 0.6 * rest, 0.05) + pedal.hold(0, -rest, 0.2) == [0 if rest > 0 else 4]
    assert pedal.hold(0, 0.3 * rest, 1) + pedal.hold(0, rest, 10) == []


@pytest.mark.parametrize("mapped", [False, True])
def test_a_stick_that_is_held_while_plugged_in_works_once_it_is_let_go(bench, mapped):
    stick = bench(mapped, tilt=(1, 0))
    assert stick.at_first + stick.wait(1) + stick.hold(0, 0, 0.5) == []
    assert stick.hold(1, 0, 0.2) + stick.hold(0, 0, 0.1) + stick.hold(-1, 0, 0.2) == [2, 6]


@pytest.mark.parametrize("mapped", [False, True])
@pytest.mark.parametrize("at_first", [(0, 0), (0.4, 0)])
def test_a_worn_stick_steps_once_for_each_push(bench, mapped, at_first):
    stick = bench(mapped, tilt=at_first)
    stick.hold(0.2, 0, 0.05)
    for x, y, direction in ((1, 0, 2), (1, 0, 2), (0.4, 1, 4), (-1, 0, 6)):
        assert stick.hold(x, y, 0.2) + stick.hold(0.4, 0, 3) == [direction]


def test_a_stick_repeats_for_as_long_as_it_is_held_but_not_once_it_is_stuck(bench):
    stick = bench()
    assert stick.hold(1, 0, 9) and len(stick.wait(1)) == 10
    assert stick.hold(0.6, 0, 5) and stick.wait(1) == []


def test_an_unmapped_pad_whose_d_pad_is_two_axes_loses_no_press(bench):
    pad = bench(mapped=False)
    assert [pad.hold(0, 1, 0.2) + pad.hold(0, 0, 0.1) for _ in range(2)] == [[4], [4]]
    assert len(pad.hold(0, 1, 1)) > 3


def test_the_first_value_that_sdl_held_back_is_the_rest():
    axis = Axis(0, springs_back=True)
    axis.move(0.8, now=5)
    axis.move(0.78, now=5)
    assert axis.read() == 0


@pytest.mark.parametrize(
    ("model", "by_label", "names"),
    [
        ("Xbox One", "1", "A B X Y LB RB Select Start"),
        ("DualShock 3", "1", "Cross Circle Square Triangle L1 R1 Select Start"),
        ("DualShock 4", "0", "Cross Circle Square Triangle L1 R1 Share Options"),
        ("DualSense", "1", "Cross Circle Square Triangle L1 R1 Create Options"),
        ("Switch Pro", None, "A B X Y L R – +"),
        ("Switch Pro", "0", "B A Y X L R – +"),
    ],
)
def test_each_family_has_its_own_buttons(bench, monkeypatch, model, by_label, names):
    if by_label:
        monkeypatch.setenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", by_label)
    assert bench(model=model).devices.buttons.label("A B X Y LB RB Select Start") == names


def test_screens_name_the_buttons_of_the_pad_last_used(arcade, drawn, monkeypatch):
    symbols = []
    for screen in ("ui.legend", "settings.pictures"):
        draw = f"scenes.{screen}.pad_symbol"
        monkeypatch.setattr(draw, lambda name, _: symbols.append(name) or pygame.Surface((1, 1)))
    driver = arcade(match_of(), size=(960, 540), instant=True)
    xbox, sony = driver.plug(model="Xbox One"), driver.plug(model="DualSense")
    driver.press(sony, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert symbols == ["Cross", "Circle", "Triangle", "Square"] and {"L1 R1", "Options"} <= set(drawn)
    driver.choose("Rules", "next")
    assert "these are Circle, Triangle and Square" in " ".join(drawn)
    driver.choose("Close", "Pause", "Settings", "Pad")
    assert symbols[-4:] == ["Cross", "Circle", "Square", "Triangle"]
    drawn.clear()
    driver.press(xbox, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert "Select" in drawn


def test_a_device_can_be_ignored_but_nobody_is_locked_out(arcade):
    driver = arcade(size=(960, 540), instant=True)
    hand, other = Stick(driver), driver.plug(model="DualSense")
    own_model, other_model = (pad.device.model for pad in driver.context.devices.pads.connected)
    driver.choose("Settings", "Pad", "Devices")
    hand.choose(own_model)
    assert "You are using that one" in driver.context.toast.words
    hand.choose(other_model)
    assert Preferences().choices.settings.ignored_pads == [other_model]

    driver = arcade(size=(960, 540), instant=True)
    driver.flick(other, 0, 1)
    driver.press(other, A, START)
    driver.wait(2.1)
    assert driver.screen == "Title" and driver.context.devices.last_used.kind == "mouse"
    assert driver.context.toast.words == "That pad is ignored. Hold Options for 2 s to use it."
    other.button(START, True)
    driver.wait(2.1)
    driver.press(other, A)
    assert driver.screen == "GameSelect" and Preferences().choices.settings.ignored_pads == []


def test_an_ignored_pad_gives_up_its_seat(arcade):
    driver = arcade(match_of(), size=(960, 540), instant=True)
    Stick(driver).step("0")
    driver.context.devices.pads.connected[0].ignore(True)
    driver.frames(2)
    assert driver.screen == "Pause" and not driver.context.devices.seating.pads
