"""How each device zooms and pans a large map."""

from pygame import Vector2
from pygame.typing import Point

from game.core.i18n import lazy
from game.paper_grid.choices import open_squares
from scenes.boards.paper_grid.input.controls import Controls
from scenes.boards.paper_grid.view.zoom import Zoom
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.ui.legend import Legend

LEGEND: Legend = {
    "mouse": (("Wheel", lazy("on the map: zoom; hold it to pan")),),
    "keys": (("[ ]", lazy("zoom")), ("Home", lazy("whole map"))),
    "pad": (("LT RT", lazy("zoom")),),
}

_SQUARES_A_PUSH = 2


class ZoomInput:
    """A board that is only `watched` has no cursor to follow, so its keys and second stick pan."""

    def __init__(self, zoom: Zoom, controls: Controls, watched: bool) -> None:
        self._zoom = zoom
        self._controls = controls
        self._watched = watched
        self._grip: Point | None = None
        """Where the mouse holds the map."""

    def handle(self, action: Action, busy: bool) -> bool:
        """Whether the action was for the view. A click on a `busy` board is for hurrying it."""
        zoom, cursor = self._zoom, self._controls.selection.square
        match action.kind:
            case ActionKind.SCROLL if action.device == MOUSE and zoom.area.collidepoint(action.position):
                zoom.set_step(zoom.step - action.nudge[1], action.position)
            case ActionKind.ZOOM:
                self._zoom_on_focus(zoom.step + action.direction if action.direction else 0)
            case ActionKind.PAN:
                zoom.drag(action.nudge)
            case ActionKind.GO | ActionKind.PICK if self._watched and zoom.step:
                zoom.pan(Vector2(action.nudge) * -_SQUARES_A_PUSH * zoom.geometry.cell)
            case ActionKind.CONFIRM if self._controls.interactive and zoom.hides(cursor):
                zoom.follow(cursor)  # nothing is played out of sight
            case ActionKind.CLICK if not self._controls.ring:  # which may lie over the rulers
                return self._click(action.position, busy)
            case ActionKind.POINT if self._grip and action.dragging:
                zoom.drag(Vector2(action.position) - self._grip)
                self._grip = action.position
            case ActionKind.POINT:
                self._grip = None
                return False
            case _:
                return False
        return True

    def _click(self, position: Point, busy: bool) -> bool:
        zoom = self._zoom
        if zoom.button.collidepoint(position):
            self._zoom_on_focus(0 if zoom.step else zoom.closest)
        elif zoom.step and (square := zoom.rulers.marked_at(position)):
            zoom.visit(square)
        elif zoom.step and zoom.rulers.window.collidepoint(position) and self._is_idle(position, busy):
            self._grip = position
            self._controls.explain(zoom.geometry.square_at(position))
        else:
            return False
        return True

    def _is_idle(self, position: Point, busy: bool) -> bool:
        """Whether a click there could neither play nor hurry anything."""
        controls, square = self._controls, self._zoom.geometry.square_at(position)
        playable = controls.interactive and square & (
            open_squares(controls.state) | controls.state.targets("sacrifice")
        )
        return self._watched or not (playable or busy)

    def _zoom_on_focus(self, step: int) -> None:
        """On the cursor, or else a replay's last move or the player's flag, unless that is out of sight."""
        zoom, state, selection = self._zoom, self._controls.state, self._controls.selection
        last = state.last_move.square if self._watched and state.last_move else 0
        focus = selection.square or last or state.field.terrain.flags[selection.player]
        if zoom.hides(focus):
            zoom.set_step(step, zoom.area.center)
        else:
            zoom.set_step(step, zoom.geometry.at(focus))
            zoom.follow(focus)
