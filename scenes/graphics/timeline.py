"""Animations that play one after another, and can all be skipped."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct

from scenes.graphics.redraw import redraw


def smooth(part: float) -> float:
    """Starts and ends gently."""
    return part * part * (3 - 2 * part)


def overshoot(part: float) -> float:
    """Goes a little too far, and comes back."""
    return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2


class _Clip(Struct):
    seconds: float
    show: Callable[[float], object]
    skippable: bool


class Timeline:
    def __init__(self) -> None:
        self._clips: deque[_Clip] = deque()
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._clips)

    def play(self, seconds: float, show: Callable[[float], object]) -> None:
        """Call `show` with a part that rises to 1. The call with 1 is made even when skipped."""
        self._clips.append(_Clip(seconds, show, skippable=False))

    def then(self, change: Callable[[], object]) -> None:
        """Make a lasting change, skipped or not."""
        self._clips.append(_Clip(0, lambda _: change(), skippable=False))

    def cue(self, effect: Callable[[], object]) -> None:
        """Start a sound or a visual effect, unless it is skipped."""
        self._clips.append(_Clip(0, lambda _: effect(), skippable=True))

    def wait(self, seconds: float) -> None:
        self.play(seconds, lambda _: None)

    def update(self, seconds: float) -> None:
        redraw.moving(self.busy)
        self._elapsed += seconds
        while self._clips and self._elapsed >= self._clips[0].seconds:
            clip = self._clips.popleft()
            self._elapsed -= clip.seconds
            clip.show(1.0)
        if self._clips:
            self._clips[0].show(self._elapsed / self._clips[0].seconds)
        else:
            self._elapsed = 0.0

    def skip(self) -> None:
        redraw.moving(self.busy)
        self._elapsed = 0.0
        while self._clips:
            clip = self._clips.popleft()
            if not clip.skippable:
                clip.show(1.0)
