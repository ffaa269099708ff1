"""The one place where events become actions."""

from collections.abc import Callable, Iterable, Iterator

import pygame
from msgspec.structs import replace

from game.settings.preferences import Settings
from scenes.input.actions import KEYS, MOUSE, NEWS, Action, ActionKind, Device
from scenes.input.bindings import ButtonBindings, KeyBindings
from scenes.input.keys import Keyboard
from scenes.input.layout import Layout
from scenes.input.pads import Pads
from scenes.input.seating import Seating

_MOUSE_BUTTON = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_CLAIMING = {ActionKind.CLICK, ActionKind.AIM, ActionKind.GO, ActionKind.PICK, ActionKind.CONFIRM}
_CLAIMING |= {ActionKind.PREVIOUS, ActionKind.NEXT, ActionKind.TYPE}
"""The actions by which a device claims a seat."""
_RUMBLES = {
    "goal": (0.7, 0.45),
    "blast": (0.8, 0.3),
    "flag": (1.0, 0.9),
    "fire": (0.35, 0.6),
    "post": (0.4, 0.1),
    "rattle": (0.3, 0.08),
}
"""For each sound that comes with a rumble, its strength and its seconds."""


class Devices:
    def __init__(self, settings: Settings, locate: Callable[[tuple[int, int]], tuple[float, float]]) -> None:
        """`locate` turns the mouse's position into a place in the picture."""
        self._locate = locate
        self._settings = settings
        self.keys = KeyBindings(settings.keys, Layout.in_use())
        self.buttons = ButtonBindings(settings.buttons)
        self.keyboard = Keyboard(self.keys)
        self.pads = Pads(self.buttons, settings)
        self._now = 0.0
        self._pointer = (-1.0, -1.0)
        self.seating = Seating()
        self.last_used = MOUSE
        self._last_pad: Device | None = None
        self._names = (self.keys.layout, self.buttons.family)

    def translate(self, event: pygame.Event) -> Iterator[Action]:
        actions = self._mouse(event) or self.keyboard.translate(event, self._now)
        return self._seated(actions or self.pads.translate(event, self._now))

    def held(self, seconds: float) -> Iterator[Action]:
        """Let time pass, and give what sticks and held buttons ask for."""
        self._now += seconds
        yield from self._seated(self.keyboard.held(self._now) + self.pads.held(self._now))
        self.buttons.family = self.pads.family(self._last_pad)
        if (names := (self.keys.layout, self.buttons.family)) != self._names:
            self._names = names
            yield Action(ActionKind.RENAMED, KEYS)

    def rumble_for(self, sound: str) -> None:
        if self._settings.rumble and sound in _RUMBLES:
            self.pads.rumble({*self.seating.pads.values(), self.last_used}, *_RUMBLES[sound])

    def close(self) -> None:
        self.pads.close()

    def _mouse(self, event: pygame.Event) -> list[Action]:
        if event.type == pygame.MOUSEWHEEL:
            return [Action(ActionKind.SCROLL, MOUSE, nudge=(0, -event.y), position=self._pointer)]
        if event.type == pygame.MOUSEMOTION:
            (x, y), self._pointer = self._pointer, self._locate(event.pos)
            if event.buttons[1]:
                shift = round(self._pointer[0] - x), round(self._pointer[1] - y)
                return [Action(ActionKind.PAN, MOUSE, nudge=shift)]
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            return [Action(ActionKind.NEXT, MOUSE)]
        if event.type == pygame.DROPFILE:
            return [Action(ActionKind.DROP, MOUSE, text=event.file)]
        if event.type == pygame.DROPTEXT:
            return [Action(ActionKind.PASTE, MOUSE, text=event.text)]
        moved = event.type == pygame.MOUSEMOTION
        if moved or (event.type in _MOUSE_BUTTON and event.button == pygame.BUTTON_LEFT):
            position = self._locate(event.pos)
            kind = ActionKind.CLICK if event.type == pygame.MOUSEBUTTONDOWN else ActionKind.POINT
            action = Action(kind, MOUSE, position=position, dragging=moved and bool(event.buttons[0]))
            released = event.type == pygame.MOUSEBUTTONUP
            return [action, replace(action, kind=ActionKind.RELEASE)] if released else [action]
        return []

    def _seated(self, actions: Iterable[Action]) -> Iterator[Action]:
        """Give each action its seat. One at a time, because each can change whose turn it is."""
        for action in actions:
            if action.kind is ActionKind.PLUGGED:
                seat = self.seating.plug(action.device)
            elif action.kind is ActionKind.UNPLUGGED:
                seat = self.seating.unplug(action.device)
            elif action.kind in (ActionKind.DROP, ActionKind.PASTE, *NEWS):
                seat = None
            else:
                self.last_used = action.device
                self._last_pad = action.device if action.device.kind == "pad" else self._last_pad
                seat = self.seating.seat_of(action.device, claim=action.kind in _CLAIMING)
            yield replace(action, seat=seat)
