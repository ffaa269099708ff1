"""Which frames are worth drawing. Time passes in every frame, but a picture that has not changed is kept."""

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

SETTLING_SECONDS = 0.5
"""Drawing goes on this long after any input or movement, so that whatever follows from it is seen too."""

AMBIENT_RATE, _AMBIENT_SPEED = 5, 0.36
"""While nothing else moves, endless motion takes this many steps a second, and slows to keep them small."""

ATTENTION_SECONDS = 30.0
"""Demos and dances come to rest this long after the last input."""

LONGEST_REST = 1.0
"""A frame is drawn this often in any case, so that a change that nobody reported is late, and not lost."""


def reports_changes(update: F) -> F:
    """Marks an `update` that tells `redraw` of all it changes. Without the mark, every frame is drawn."""
    update.__dict__["reports_changes"] = True
    return update


class Redraw:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._changed = True
        self._since_movement = self.since_input = self._since_drawing = 0.0
        self._since_step = self._ambient_time = 0.0
        self._shows_ambience = False

    def once(self) -> None:
        """Something looks different, and will stay so."""
        self._changed = True

    def moving(self, condition: object = True) -> None:
        """Something is moving, or about to."""
        if condition:
            self._since_movement = 0.0

    def touched(self) -> None:
        """Somebody has used a device or the window."""
        self._since_movement = self.since_input = 0.0

    def distrust(self, update: Callable[..., object]) -> None:
        """Take it that `update` moves something, unless it is marked with `reports_changes`."""
        self.moving(not hasattr(update, "reports_changes"))

    def ambient_time(self) -> float:
        """The seconds for motion that never ends. Reading them in `draw` asks for the next step."""
        self._shows_ambience = True
        return self._ambient_time

    def liveliness(self) -> float:
        """How high to dance: 1, sinking to 0 as attention ends. Reading it in `draw` asks for more frames."""
        left = max(0.0, min(1.0, ATTENTION_SECONDS - self.since_input))
        self.moving(left)
        return left

    @property
    def attended(self) -> bool:
        """Whether anybody is likely to be watching."""
        return self.since_input < ATTENTION_SECONDS

    @property
    def settled(self) -> bool:
        return self._since_movement > SETTLING_SECONDS

    @property
    def due(self) -> bool:
        return self._changed or not self.settled or self._since_drawing >= LONGEST_REST

    def update(self, seconds: float) -> None:
        """Call it before anything else in a frame."""
        self._since_movement += seconds
        self.since_input += seconds
        self._since_drawing += seconds
        self._since_step += seconds
        if not self.settled or self._since_step >= 1 / AMBIENT_RATE:
            self._ambient_time += self._since_step * _AMBIENT_SPEED if self.settled else seconds
            self._since_step = 0.0
            self._changed |= self._shows_ambience

    def begin_drawing(self) -> None:
        self._changed = self._shows_ambience = False
        self._since_drawing = 0.0


redraw = Redraw()
"""There is one window, so whatever draws on it reports here."""
