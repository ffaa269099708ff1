"""Gamepads, which come and go at any time. SDL maps most of them; the rest are read as bare joysticks."""

from contextlib import suppress
from math import hypot

import pygame
from pygame._sdl2 import controller

from game.settings.preferences import Settings
from scenes.input.actions import Action, ActionKind, Device
from scenes.input.axis import Axis
from scenes.input.bindings import ButtonBindings
from scenes.input.directions import DirectionButtons, Stick
from scenes.input.families import XBOX, Family, family_of
from scenes.input.triggers import TRIGGERS, Triggers

_NAMES = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
}
_ACTIONS = {
    "A": ActionKind.CONFIRM,
    "B": ActionKind.BACK,
    "X": ActionKind.HINT,
    "Y": ActionKind.REDO,
    "LB": ActionKind.PREVIOUS,
    "RB": ActionKind.NEXT,
    "Select": ActionKind.RULES,
    "Start": ActionKind.PAUSE,
}
_D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: 0,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 2,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 4,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 6,
}
_STICK_CLICKS = ("L3", "R3")
# Without a mapping, the usual order: face buttons, shoulders, and Select and Start at 6 and 7 or 8 and 9.
_UNMAPPED_NAMES = dict(enumerate([*_ACTIONS, "Select", "Start"]))

_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_UNMAPPED_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
_FULL_TILT = 32768

RESTORING_SECONDS = 2
"""Holding Start this long brings an ignored pad back, so that nobody is left without a device."""


class Pad:
    """One open pad. It holds SDL's handles, without which no events come."""

    def __init__(
        self, index: int, joystick: pygame.joystick.JoystickType, bindings: ButtonBindings, settings: Settings
    ) -> None:
        self._bindings, self._settings = bindings, settings
        self._joystick = joystick
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self.device = Device("pad", joystick.get_instance_id(), joystick.get_guid())
        self.name = joystick.get_name()
        self.family = family_of(index) if self._controller else XBOX
        self._was_ignored = self.ignored
        self._start_held_since: float | None = None
        self._d_pad = DirectionButtons(self.device)
        self._triggers = Triggers(self.device)
        self._sticks = [Stick(self.device)]
        if self._controller:
            self._sticks.append(Stick(self.device, ActionKind.PICK))
        self._axes = [
            Axis(self._reading(axis), bool(self._controller)) for axis in range(2 * len(self._sticks))
        ]
        self._hat: set[int] = set()

    @property
    def ignored(self) -> bool:
        return self.device.model in self._settings.ignored_pads

    def ignore(self, ignored: bool) -> None:
        """This pad, and any other of its model: nothing tells them apart from one launch to the next."""
        others = [model for model in self._settings.ignored_pads if model != self.device.model]
        self._settings.ignored_pads = [*others, self.device.model] if ignored else others

    def _reading(self, axis: int) -> float:
        if self._controller:
            return self._controller.get_axis(axis) / _FULL_TILT
        return self._joystick.get_axis(axis) if axis < self._joystick.get_numaxes() else 0

    def close(self) -> None:
        with suppress(pygame.error):
            if self._controller:
                self._controller.quit()
            self._joystick.quit()

    def translate(self, event: pygame.Event, now: float) -> list[Action]:
        # A mapped pad sends every press twice, once as a bare joystick.
        if event.type not in (_MAPPED_EVENTS if self._controller else _UNMAPPED_EVENTS):
            return []
        actions = self._translate(event, now)
        return self._while_ignored(event, now) if self.ignored else actions

    def _name_of(self, button: int) -> str:
        return (_NAMES if self._controller else _UNMAPPED_NAMES).get(button, f"Button {button}")

    def _while_ignored(self, event: pygame.Event, now: float) -> list[Action]:
        down = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
        if hasattr(event, "button") and self._name_of(event.button) == "Start":
            self._start_held_since = now if down else None
        return (
            [Action(ActionKind.IGNORED, self.device, text=self.family.get("Start", "Start"))] if down else []
        )

    def _translate(self, event: pygame.Event, now: float) -> list[Action]:
        match event.type:
            case pygame.CONTROLLERAXISMOTION | pygame.JOYAXISMOTION if event.axis < len(self._axes):
                self._axes[event.axis].move(event.value / (_FULL_TILT if self._controller else 1), now)
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                return self._triggers.move(event.axis, event.value / _FULL_TILT, now)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _D_PAD:
                return [self._d_pad.press(_D_PAD[event.button], now)]
            case pygame.CONTROLLERBUTTONUP if event.button in _D_PAD:
                self._d_pad.release_button(_D_PAD[event.button], now)
            case pygame.CONTROLLERBUTTONDOWN | pygame.JOYBUTTONDOWN:
                return self._pressed(self._name_of(event.button), now)
            case pygame.CONTROLLERBUTTONUP | pygame.JOYBUTTONUP:
                if self._bindings.default_for(self._name_of(event.button)) == "A":
                    return [*self._tilts(now), Action(ActionKind.RELEASE, self.device)]
            case pygame.JOYHATMOTION:
                return self._hat_moved(event.value, now)
        return []

    def _pressed(self, name: str, now: float) -> list[Action]:
        if self._bindings.capturing:
            return [Action(ActionKind.CAPTURE, self.device, text=name)]
        if (default := self._bindings.default_for(name)) in _STICK_CLICKS:
            return [Action(ActionKind.SWITCH, self.device, _STICK_CLICKS.index(default))]
        return [*self._tilts(now), Action(_ACTIONS[default], self.device)] if default in _ACTIONS else []

    def rumble(self, strength: float, seconds: float) -> None:
        with suppress(pygame.error):
            self._joystick.rumble(strength, strength * 0.6, round(seconds * 1000))

    def held(self, now: float) -> list[Action]:
        """The sticks are read here, once a frame, because their two axes arrive as separate events."""
        repeaters = (*self._sticks, self._d_pad, self._triggers)
        actions = self._tilts(now) + [action for repeater in repeaters for action in repeater.due(now)]
        return self._comings_and_goings(now) + ([] if self.ignored else actions)

    def _comings_and_goings(self, now: float) -> list[Action]:
        """To the seats and the scenes, a pad that is ignored has been unplugged."""
        kinds = []
        if self._start_held_since is not None and now - self._start_held_since >= RESTORING_SECONDS:
            self._start_held_since = None
            self.ignore(False)
            kinds.append(ActionKind.RESTORED)
        if self.ignored != self._was_ignored:
            self._was_ignored = self.ignored
            kinds.append(ActionKind.UNPLUGGED if self.ignored else ActionKind.PLUGGED)
        return [Action(kind, self.device) for kind in kinds]

    def _tilts(self, now: float) -> list[Action]:
        for number, stick in enumerate(self._sticks):
            axes = self._axes[2 * number : 2 * number + 2]
            stick.tilt = [axis.read() for axis in axes]
            for axis in axes:
                axis.settle(now, hypot(*stick.tilt))
        dead_zone = self._settings.dead_zone / 100
        return [action for stick in self._sticks for action in stick.read(now, dead_zone)]

    def _hat_moved(self, value: tuple[int, int], now: float) -> list[Action]:
        (x, y), before = value, self._hat
        self._hat = {way for way, on in ((0, y > 0), (2, x > 0), (4, y < 0), (6, x < 0)) if on}
        for way in before - self._hat:
            self._d_pad.release_button(way, now)
        return [self._d_pad.press(way, now) for way in sorted(self._hat - before)]


class Pads:
    def __init__(self, bindings: ButtonBindings, settings: Settings) -> None:
        self._bindings, self._settings = bindings, settings
        self._open: dict[int, Pad] = {}
        with suppress(pygame.error):  # no pad support on this machine leaves the other devices working
            pygame.joystick.init()
            controller.init()
            self._open_new()

    @property
    def connected(self) -> list[Pad]:
        return list(self._open.values())

    def family(self, last_used: Device | None) -> Family:
        """That of the pad last used, or else of one that could be."""
        pads = [pad for pad in self._open.values() if not pad.ignored]
        return next((pad.family for pad in pads if pad.device == last_used), pads[0].family if pads else XBOX)

    def translate(self, event: pygame.Event, now: float) -> list[Action]:
        if event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            return self._open_new()
        if event.type in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            if gone := self._open.pop(event.instance_id, None):
                gone.close()
                return [Action(ActionKind.UNPLUGGED, gone.device)]
        elif event.type in _MAPPED_EVENTS + _UNMAPPED_EVENTS and (pad := self._open.get(event.instance_id)):
            return pad.translate(event, now)
        return []

    def held(self, now: float) -> list[Action]:
        return [action for pad in self._open.values() for action in pad.held(now)]

    def rumble(self, devices: set[Device], strength: float, seconds: float) -> None:
        for pad in self._open.values():
            if pad.device in devices:
                pad.rumble(strength, seconds)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def _open_new(self) -> list[Action]:
        """An event's device index is stale if another pad has left since, so look at them all."""
        plugged = []
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):
                joystick = pygame.joystick.Joystick(index)
                if joystick.get_instance_id() not in self._open:
                    pad = Pad(index, joystick, self._bindings, self._settings)
                    self._open[pad.device.number] = pad
                    plugged += [] if pad.ignored else [Action(ActionKind.PLUGGED, pad.device)]
        return plugged
