"""Drives the real window as a person would: it posts events, and runs frames.

pytest and mock are imported only where they are used, or `benchmarks.memory` would count their 10 MB.
"""

import re
import time

import pygame

from game.core.i18n import Text, tr
from game.records.saving import Save
from game.registry import GAMES
from scenes.app.loop import App
from scenes.graphics.window import Window


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class AppDriver:
    def __init__(self, match=None, size=(1280, 720), instant=False, opened=None, newcomer=False):
        window = Window(size)
        pygame.event.clear()
        self.app = App(window, Save(match) if match else opened, instant)
        self.context = self.app.context
        if not newcomer:
            self.context.preferences.choices.offered = list(GAMES)
        self.context.speaker.open()
        self._pads = []
        self.frames(1)

    def close(self):
        for pad in self._pads:
            pad.unplug()
        self.frames(1)
        self.app.close()

    @property
    def scene(self):
        return self.app.manager.scene

    @property
    def screen(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def picture(self):
        return self.context.window.surface.copy()

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.app.frame(seconds)

    def wait(self, seconds):
        self.frames(round(seconds / 0.05), 0.05)

    def look(self):
        """Take the moment that a person needs to see what has appeared."""
        while not (self.context.guard.settled and getattr(self.scene, "settled", True)):
            self.frames(1, 0.05)

    def until(self, condition, patience=20):
        """Run frames, in real time where the CPU's process is waited for."""
        end = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < end, f"still waiting on the {self.screen} screen"
            self.frames(1, 0.05)
            if self.context.worker.thinking:
                time.sleep(0.005)

    def resize(self, size):
        self.context.window.native.size = size
        self.frames(2)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key(self, *keys, mod=0, scancode=0, text=""):
        """Press keys together, then let them go."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            for key in keys:
                self.post(kind, key=key, mod=mod, scancode=scancode, unicode=text)
            self.frames(1, 0.05)
        self.frames(1, 0.05)

    def type(self, text):
        for char in text:
            self.key(ord(char), text=char)

    def write(self, words):
        """Type into a line of text, and finish it."""
        self.post(pygame.TEXTINPUT, text=words)
        self.key(pygame.K_RETURN)

    def point(self, position, held=0):
        self.post(pygame.MOUSEMOTION, pos=tuple(map(round, position)), rel=(1, 1), buttons=(held, 0, 0))
        self.frames()

    def drag(self, start, *path):
        """Press at `start`, and let go at the end of `path`. A function in it is asked on the way."""
        from unittest.mock import patch

        with patch("pygame.mouse.get_pos", return_value=tuple(start)) as position:  # pygame_gui asks for it
            self.point(start)
            self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(start), button=1)
            self.frames()
            for place in path:
                position.return_value = tuple(place() if callable(place) else place)
                self.point(position.return_value, held=1)
            self.post(pygame.MOUSEBUTTONUP, pos=position.return_value, button=1)
            self.frames()

    def choose(self, *names):
        for name in names:
            self.click(name)

    def click(self, target):
        """Click a position, or the control with that name once it has been seen."""
        while isinstance(target, Text) and not self.context.guard.settled:
            self.frames(1, 0.05)
        position = self.control(target).area.center if isinstance(target, Text) else target
        self.point(position)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=tuple(map(round, position)), button=1)
            self.frames()

    def control(self, name):
        """The control with that key or that English label. "Width more" is an arrow of the row "Width"."""
        if found := self.find(name := str(name)):
            return found
        row, _, arrow = name.rpartition(" ")
        assert arrow in ("less", "more") and self.find(row), f"the {self.screen} screen has no {name}"
        return self.find(row).arrows[arrow == "more"]

    def find(self, name):
        controls, key = self.scene.focus.controls, re.sub(r"\W+", "_", name.lower()).strip("_")
        labelled = [one for one in controls if name == one.key or str(one.label) in (name, tr(name))]
        return next(iter(labelled + [one for one in controls if one.key == key and not one.label]), None)

    def plug(self, mapped=True, model=""):
        from tests.support.gamepad import Gamepad

        self._pads.append(Gamepad(mapped, model))
        self.frames(2)
        return self._pads[-1]

    def press(self, pad, *buttons):
        for down in (True, False):
            for button in buttons:
                pad.button(button, down)
            self.frames(1, 0.05)
        self.frames(1, 0.05)

    def flick(self, pad, x, y):
        for tilt in ((x, y), (0, 0)):
            pad.tilt(*tilt)
            self.frames()
