"""The field's window in a match: when its camera may move, and how a player asks for the whole field."""

from pygame import Rect, Surface

from game.core.i18n import lazy
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.view.follow import Follower, Subject
from scenes.boards.animal_soccer.view.pitch import Pitch
from scenes.graphics.camera import View
from scenes.graphics.sprites.marks import magnifier
from scenes.graphics.theme import Theme
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.ui.legend import Legend

_WHOLE_FIELD = lazy("whole field")
LEGEND: Legend = {
    "mouse": (("Wheel", _WHOLE_FIELD),),
    "keys": (("Home", _WHOLE_FIELD),),
    "pad": (("LT", _WHOLE_FIELD),),
}

_PATIENCE = 1.0
"""The seconds for which the subject must stay the same before a camera that has pulled back comes closer."""


class FieldWindow:
    """Made anew for each layout."""

    def __init__(self, theme: Theme, backdrop: Surface, geometry: Geometry, view: View) -> None:
        self._theme = theme
        self._geometry = geometry
        self._view = view
        self.follower = Follower(geometry, glides=not theme.reduced_motion)
        self.pitch = Pitch(theme, backdrop, geometry, self.follower.cells)
        self.button = Rect([side * geometry.scale for side in (5, -42, 28, 28)]).move(geometry.bounds.topleft)
        """The magnifying glass, in the header's margin."""
        self._scene: object = None
        self._subject: Subject | None = None
        self._unchanged_for = 0.0
        self.aiming = False
        """Whether the mouse is at work on the field, which must then lie still under it."""

    def show(self, scene: object, subject: Subject | None) -> None:
        """Call it in every frame. The view is chosen afresh for each new `scene`, and then only kept."""
        if subject != self._subject or self.aiming:
            self._unchanged_for = 0
        if subject is None or self._view.whole:
            self.follower.show_whole()
        elif scene != self._scene:
            self.follower.compose(subject)
            self.aiming = False
        elif self._unchanged_for > _PATIENCE:
            self.follower.come_closer(subject)
        elif not self.aiming:
            self.follower.keep(subject)
        self._scene, self._subject = scene, subject

    def look(self, action: Action) -> bool:
        """Whether the action was for the view."""
        match action.kind:
            case ActionKind.SCROLL if self._is_over_field(action):
                self._show_whole(action.nudge[1] > 0)
            case ActionKind.CLICK if self.button.collidepoint(action.position):
                self._show_whole(not self._view.whole)
            case ActionKind.ZOOM:
                if not action.repeated:
                    self._show_whole(action.direction <= 0 and not self._view.whole)
            case _:
                return False
        return True

    def notice(self, action: Action) -> None:
        """A person who is choosing has done something."""
        self.aiming = self._is_over_field(action) or (self.aiming and action.dragging)

    def update(self, seconds: float) -> None:
        self._unchanged_for += seconds
        self.follower.update(seconds)

    def draw(self, surface: Surface) -> None:
        self.pitch.draw(surface)
        if self._zooms:
            surface.blit(magnifier(self._theme, self.button.width, closer=self._view.whole), self.button)

    @property
    def _zooms(self) -> bool:
        """Not while the whole field is shown in any case."""
        return self._subject is not None and len(self.follower.cells) > 1

    def _is_over_field(self, action: Action) -> bool:
        return action.device == MOUSE and self._geometry.bounds.collidepoint(action.position)

    def _show_whole(self, whole: bool) -> None:
        if self._zooms and whole != self._view.whole:
            self._view.whole, self._scene = whole, None
