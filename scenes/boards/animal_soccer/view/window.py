"""The field's window in a match: when its camera may move, and how a player asks for the whole field."""

from pygame import Surface

from game.core.i18n import lazy
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.view.follow import Follower, Subject
from scenes.boards.animal_soccer.view.pitch import Pitch
from scenes.graphics.camera import View
from scenes.graphics.theme import Theme
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.ui.legend import Legend

_WHOLE_FIELD = lazy("whole field")
LEGEND: Legend = {
    "mouse": (("Wheel", _WHOLE_FIELD),),
    "keys": (("Home", _WHOLE_FIELD),),
    "pad": (("LT", _WHOLE_FIELD),),
}

_FOLLOWING, _WHOLE = 0, -1
"""The steps of a `View`."""


class FieldWindow:
    """Made anew for each layout."""

    def __init__(self, theme: Theme, geometry: Geometry, view: View) -> None:
        self._geometry = geometry
        self._view = view
        self.follower = Follower(geometry, glides=not theme.reduced_motion)
        self._pitch = Pitch(theme, geometry, self.follower.cells)
        self._scene: object = None
        self._aiming = False
        """Whether the mouse is at work on the field, which must then lie still under it."""

    def show(self, scene: object, subject: Subject | None) -> None:
        """Call it in every frame. The view is chosen afresh for each new `scene`, and then only kept."""
        if subject is None or self._view.step == _WHOLE:
            self.follower.show_whole()
        elif scene != self._scene:
            self.follower.compose(subject)
            self._aiming = False
        elif not self._aiming:
            self.follower.keep(subject)
        self._scene = scene

    def look(self, action: Action) -> bool:
        """Whether the action was for the view."""
        inside = action.device == MOUSE and self._geometry.bounds.collidepoint(action.position)
        if action.kind is ActionKind.SCROLL and inside:
            self._show_whole(action.nudge[1] > 0)
        elif action.kind is ActionKind.ZOOM:
            if not action.repeated:
                self._show_whole(action.direction <= 0 and self._view.step != _WHOLE)
        else:
            return False
        return True

    def notice(self, action: Action) -> None:
        """A person who is choosing has done something."""
        inside = self._geometry.bounds.collidepoint(action.position)
        self._aiming = action.device == MOUSE and (inside or (self._aiming and action.dragging))

    def update(self, seconds: float) -> None:
        self.follower.update(seconds)
        self._pitch.update()

    def draw(self, surface: Surface) -> None:
        self._pitch.draw(surface)

    def _show_whole(self, whole: bool) -> None:
        self._view.step, self._scene = _WHOLE if whole else _FOLLOWING, None
