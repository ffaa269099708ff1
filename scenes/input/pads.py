"""Gamepads, which come and go at any time. SDL maps most of them; the rest are read as bare joysticks."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.settings.preferences import Settings
from scenes.input.actions import Action, ActionKind, Device
from scenes.input.bindings import Bindings
from scenes.input.directions import DirectionButtons, Stick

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


class Pad:
    """One open pad. It holds SDL's handles, without which no events come."""

    def __init__(
        self, index: int, joystick: pygame.joystick.JoystickType, bindings: Bindings, settings: Settings
    ) -> None:
        self._bindings, self._settings = bindings, settings
        self._joystick = joystick
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self.device = Device("pad", joystick.get_instance_id(), joystick.get_guid())
        self._d_pad = DirectionButtons(self.device)
        self._sticks = [Stick(self.device)]
        if self._controller:
            self._sticks.append(Stick(self.device, ActionKind.PICK))
        self._hat: set[int] = set()

    def close(self) -> None:
        with suppress(pygame.error):
            if self._controller:
                self._controller.quit()
            self._joystick.quit()

    def translate(self, event: pygame.Event, now: float) -> list[Action]:
        # A mapped pad sends every press twice, once as a bare joystick.
        if event.type not in (_MAPPED_EVENTS if self._controller else _UNMAPPED_EVENTS):
            return []
        match event.type:
            case pygame.CONTROLLERAXISMOTION | pygame.JOYAXISMOTION if event.axis < 2 * len(self._sticks):
                tilt = event.value / (_FULL_TILT if self._controller else 1)
                self._sticks[event.axis // 2].tilt[event.axis % 2] = tilt
            case pygame.CONTROLLERBUTTONDOWN if event.button in _D_PAD:
                return [self._d_pad.press(_D_PAD[event.button], now)]
            case pygame.CONTROLLERBUTTONUP if event.button in _D_PAD:
                self._d_pad.release_button(_D_PAD[event.button], now)
            case pygame.CONTROLLERBUTTONDOWN | pygame.JOYBUTTONDOWN:
                names = _NAMES if self._controller else _UNMAPPED_NAMES
                return self._pressed(names.get(event.button, f"Button {event.button}"), now)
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
        repeaters = (*self._sticks, self._d_pad)
        return self._tilts(now) + [action for repeater in repeaters for action in repeater.due(now)]

    def _tilts(self, now: float) -> list[Action]:
        dead_zone = self._settings.dead_zone / 100
        return [action for stick in self._sticks for action in stick.read(now, dead_zone)]

    def _hat_moved(self, value: tuple[int, int], now: float) -> list[Action]:
        (x, y), before = value, self._hat
        self._hat = {way for way, on in ((0, y > 0), (2, x > 0), (4, y < 0), (6, x < 0)) if on}
        for way in before - self._hat:
            self._d_pad.release_button(way, now)
        return [self._d_pad.press(way, now) for way in sorted(self._hat - before)]


class Pads:
    def __init__(self, bindings: Bindings, settings: Settings) -> None:
        self._bindings, self._settings = bindings, settings
        self._open: dict[int, Pad] = {}
        with suppress(pygame.error):  # no pad support on this machine leaves the other devices working
            pygame.joystick.init()
            controller.init()
            self._open_new()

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
                    plugged.append(Action(ActionKind.PLUGGED, pad.device))
        return plugged
