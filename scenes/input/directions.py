"""Eight directions from four buttons or from a stick, repeated while they are held."""

from math import atan2, hypot, tau

from msgspec.structs import replace

from scenes.input.actions import ARROWS, Action, ActionKind, Device

_FIRST_REPEAT = 0.38
_REPEAT = 0.09

_DIAGONAL_SECONDS = 0.08
"""A button let go this recently still makes a diagonal with the next one."""

_AIM_MARGIN = 0.2
"""How far beyond the dead zone a stick must go to aim."""

_HYSTERESIS = 0.62
"""How far a stick must turn, in eighths of a circle, to leave the direction that it has."""


class Repeater:
    """Repeats the action of a held button or stick."""

    def __init__(self) -> None:
        self._held: Action | None = None
        self._due = 0.0

    def hold(self, action: Action, now: float) -> None:
        self._held = replace(action, repeated=True)
        self._due = now + _FIRST_REPEAT

    def release(self) -> None:
        self._held = None

    def due(self, now: float) -> list[Action]:
        if self._held is None or now < self._due:
            return []
        self._due = now + _REPEAT
        return [self._held]


class DirectionButtons(Repeater):
    """Arrow keys or a d-pad. Only a press changes the aim, so a diagonal survives an uneven release."""

    def __init__(self, device: Device) -> None:
        super().__init__()
        self._device = device
        self._down: list[int] = []
        self._last_released = (0, -1.0)

    def press(self, direction: int, now: float) -> Action:
        earlier = [self._last_released[0]] if now - self._last_released[1] < _DIAGONAL_SECONDS else []
        across = [other for other in earlier + self._down if (other - direction) % 4 == 2]
        self._down = [*(other for other in self._down if other != direction), direction]
        aim = (direction + (1 if (across[-1] - direction) % 8 == 2 else -1)) % 8 if across else direction
        action = Action(ActionKind.AIM, self._device, aim, ARROWS[direction], joins=bool(across))
        self.hold(action, now)
        return action

    def release_button(self, direction: int, now: float) -> None:
        if direction in self._down:
            self._down.remove(direction)
            self._last_released = (direction, now)
            self.release()

    def release_all(self) -> None:
        self._down.clear()
        self.release()


class Stick(Repeater):
    def __init__(self, device: Device, kind: ActionKind = ActionKind.AIM) -> None:
        super().__init__()
        self._device = device
        self._kind = kind
        self._direction: int | None = None
        self._pushed = False
        self.tilt = [0.0, 0.0]

    def due(self, now: float) -> list[Action]:
        """A worn stick may not come all the way back, so it repeats only while it is pushed enough to aim."""
        return super().due(now) if self._pushed else []

    def read(self, now: float, dead_zone: float) -> list[Action]:
        """The aim, if the tilt has changed it. Springing back to the centre changes nothing."""
        x, y = self.tilt
        if hypot(x, y) < dead_zone:
            self._direction = None
        self._pushed = hypot(x, y) >= dead_zone + _AIM_MARGIN
        eighths = atan2(x, -y) / tau * 8
        steady = self._direction is not None and abs((eighths - self._direction + 4) % 8 - 4) < _HYSTERESIS
        if not self._pushed or steady:
            return []
        rolled, self._direction = self._direction is not None, round(eighths) % 8
        nudge = ARROWS[round(eighths / 2) * 2 % 8]
        self.hold(Action(self._kind, self._device, self._direction, nudge), now)
        return [Action(self._kind, self._device, self._direction, (0, 0) if rolled else nudge)]
