"""Throwing the die: a press picks it up, and it is shaken until that button is let go."""

from pygame import Vector2

from game.core.i18n import tr
from game.match.match import ROLL
from scenes.boards.animal_soccer.input.chooser import Chooser, Target
from scenes.input.actions import Action, ActionKind, Device


class RollChooser(Chooser):
    buttons = ("roll",)
    holder: Device | None = None
    """The device that has the die in its hand."""

    def sentence(self) -> str:
        return tr("Let go to throw it!") if self.holder else tr("Throw the die. Hold the button to shake it.")

    def choose(self, target: Target) -> list[str]:
        return [ROLL]

    def cancel(self) -> bool:
        held, self.holder = self.holder, None
        return held is not None

    def handle(self, action: Action) -> list[str]:
        holds = action.device == self.holder
        if holds and action.kind is ActionKind.UNPLUGGED:
            self.cancel()
        elif self._grasps(action) and not self.holder:
            self.holder = action.device
        elif self._grasps(action) or (holds and action.kind is ActionKind.RELEASE):
            self.cancel()  # a second press throws it too, in case the release was lost
            return [ROLL]
        return []

    def _grasps(self, action: Action) -> bool:
        """Whether it is a press on the button, the field or the die."""
        on_die = self._bars.die_at.distance_to(Vector2(action.position)) < 50 * self.geometry.scale
        return action.is_press and bool(
            super().handle(action) or (action.kind is ActionKind.CLICK and on_die)
        )
