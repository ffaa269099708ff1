"""A pad's two triggers, which zoom."""

import pygame

from scenes.input.actions import Action, ActionKind, Device
from scenes.input.directions import Repeater

TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: -1, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 1}

_PULLED, _LET_GO = 0.6, 0.3


class Triggers(Repeater):
    """A pull is one step, and a trigger that is held goes on."""

    def __init__(self, device: Device) -> None:
        super().__init__()
        self._device = device
        self._pulled: set[int] = set()

    def move(self, axis: int, pull: float, now: float) -> list[Action]:
        if pull < _LET_GO and axis in self._pulled:
            self._pulled.remove(axis)
            self.release()
        elif pull > _PULLED and axis not in self._pulled:
            self._pulled.add(axis)
            self.hold(action := Action(ActionKind.ZOOM, self._device, TRIGGERS[axis]), now)
            return [action]
        return []
