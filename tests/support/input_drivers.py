"""Three ways to do the same things: each uses one device alone."""

import pygame

from scenes.input.actions import ARROWS, Action, ActionKind
from scenes.ui.focus import Focus
from scenes.ui.slider import Slider


def route_to(driver, name):
    """The nudges that take the focus to a control, found on a copy of the screen's focus."""
    focus = driver.scene.focus
    queue, seen = [(focus.current.key, [])], set()
    for here, nudges in queue:
        if here == driver.control(name).key:
            return nudges
        for nudge in ARROWS[::2]:
            trial = Focus(driver.context.speaker, here)
            trial.controls, trial.column = focus.controls, focus.column
            adjusts = isinstance(trial.current, Slider) or getattr(trial.current, "step", None)
            if not (nudge[0] and adjusts):
                trial.handle(Action(ActionKind.AIM, None, nudge=nudge))
                if trial.key not in seen:
                    seen.add(trial.key)
                    queue.append((trial.key, [*nudges, nudge]))
    raise AssertionError(f"the focus cannot reach {name}")


class Mouse:
    def __init__(self, driver):
        self.driver = driver

    def choose(self, name):
        self.driver.click(name)

    def increase(self, name):
        self.driver.click(f"{name} more")

    def pause(self):
        self.driver.click("Pause")

    def step(self, move):
        self.driver.look()
        board = self.driver.scene.board
        self.driver.click(board.geometry.at(board.state.play(move).events[0].end))


class Buttons:
    """What a keyboard and a pad have in common."""

    def __init__(self, driver):
        self.driver = driver

    def choose(self, name):
        self.focus(name)
        self.confirm()

    def increase(self, name):
        self.focus(name)
        self.aim(1, 0)

    def focus(self, name):
        self.driver.look()
        for nudge in route_to(self.driver, name):
            self.aim(*nudge)

    def step(self, move):
        self.driver.look()
        self.aim(*ARROWS[self.driver.scene.board.geometry.direction(int(move[-1]))])
        self.confirm()


def held(x, y, left, right, up, down):
    return [button for button, on in ((left, x < 0), (right, x > 0), (up, y < 0), (down, y > 0)) if on]


class Keys(Buttons):
    def aim(self, x, y):
        self.driver.key(*held(x, y, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN))

    def confirm(self):
        self.driver.key(pygame.K_RETURN)

    def hold_confirm(self, down):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.driver.post(kind, key=pygame.K_RETURN, mod=0, scancode=0, unicode="")
        self.driver.frames(1, 0.05)

    def cycle(self, step):
        self.driver.key(pygame.K_TAB, mod=pygame.KMOD_SHIFT * (step < 0))

    def pause(self):
        self.driver.key(pygame.K_ESCAPE)


class Stick(Buttons):
    mapped, start = True, pygame.CONTROLLER_BUTTON_START
    shoulders = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER

    def __init__(self, driver):
        super().__init__(driver)
        self.pad = driver.plug(self.mapped)

    def aim(self, x, y):
        self.driver.flick(self.pad, x, y)

    def confirm(self):
        self.driver.press(self.pad, pygame.CONTROLLER_BUTTON_A)

    def hold_confirm(self, down):
        self.pad.button(pygame.CONTROLLER_BUTTON_A, down)
        self.driver.frames(1, 0.05)

    def cycle(self, step):
        self.driver.press(self.pad, self.shoulders[step > 0])

    def pause(self):
        self.driver.press(self.pad, self.start)


class DPad(Stick):
    def aim(self, x, y):
        buttons = (
            getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{way}") for way in ("LEFT", "RIGHT", "UP", "DOWN")
        )
        self.driver.press(self.pad, *held(x, y, *buttons))


class UnmappedHat(Stick):
    mapped, start, shoulders = False, 7, (4, 5)

    def aim(self, x, y):
        for position in ((x, y), (0, 0)):
            self.pad.hat(*position)
            self.driver.frames(2, 0.05)


INPUT_DRIVERS = [Mouse, Keys, Stick, DPad, UnmappedHat]
