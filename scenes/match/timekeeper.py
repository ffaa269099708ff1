"""Runs a match's clock for whoever can act, ticks in the last seconds, and has the time saved."""

from math import ceil

from game.match.clock import URGENT
from scenes.framework.context import Context
from scenes.match.controller import MatchController

_SAVING_SECONDS = 5.0
"""A clock that runs so long with no move is saved, which is the most that killing the game can win."""


class Timekeeper:
    def __init__(self, controller: MatchController, context: Context) -> None:
        self._controller = controller
        self._match = controller.match
        self._context = context
        self.running: int | None = None
        """The side whose time is passing."""
        self._unsaved = 0.0
        self._changes = -1
        self._cpu_allowance = 0.0
        """What a CPU may still be charged for this turn. Any delay beyond its budget is the machine's."""

    def update(self, seconds: float) -> None:
        """Call it after the controller's. A clock that has just started is charged from the next frame."""
        controller, clock = self._controller, self._match.clock
        if not clock:
            return
        side, was_running = self._match.due % 2, self.running is not None
        if self._changes != controller.changes:
            self._changes, self._cpu_allowance = controller.changes, clock.budget(side)
        self.running = side if controller.on_the_clock else None
        if not was_running or self.running is None:
            return
        if controller.person_to_move:
            self._tick(clock.left[side], seconds)
        else:
            seconds = min(seconds, self._cpu_allowance)
            self._cpu_allowance -= seconds
        controller.spend(seconds)
        self._unsaved += seconds
        if self._match.outcome:
            self.running = None
        elif self._unsaved >= _SAVING_SECONDS:
            self._save()

    def stop(self) -> None:
        """Until the next `update`."""
        self.running = None
        if self._unsaved:
            self._save()

    def _save(self) -> None:
        self._unsaved = 0.0
        self._controller.save.keep(self._context.writer)

    def _tick(self, left: float, seconds: float) -> None:
        shown = ceil(left - seconds)
        if 0 < shown <= URGENT and shown != ceil(left):
            self._context.speaker.play("tick", shown % 2)
